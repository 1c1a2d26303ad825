#pragma once

#include <QCommandLineParser>

#include <string>
#include <vector>

#include "core/document/document_contents.h"
#include "core/io/documents/json/table_json.h"

namespace plab {

/// A parsed command line. Every fault in it throws an InputError.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    bool has(const QString& option) const { return parser_.isSet(option); }
    /// The value of an option that must be given.
    std::string text(const QString& option) const;
    std::vector<std::string> texts(const QString& option) const;
    int integer(const QString& option, int fallback, int least, int most) const;
    int threads() const;

    /// The first argument that is not an option; empty if there is none.
    std::string operand() const { return parser_.positionalArguments().value(0).toStdString(); }
    std::vector<std::string> furtherOperands() const;
    /// Holds every --set that says how a table is read.
    TableContext tableContext() const;
    /// `base` with every other --set applied.
    DocumentContents withSettings(const DocumentContents& base) const;

    /// Trusts the scripts that --set or --vary names.
    void trustNamedScripts() const;

    /// The document that SOURCE names, with --step and every --set applied.
    DocumentContents contents() const;

private:
    std::vector<Assignment> assignments() const;

    const QCommandLineParser& parser_;
};

struct Command {
    enum class Needs : std::uint8_t { Nothing, Painting, Display };

    std::string name;
    std::string
        operand;  ///< As in the usage line; in brackets if it may be left out, and with … if more follow
    std::string summary;
    QList<QCommandLineOption> options;
    Needs needs = Needs::Nothing;
    void (*run)(const Arguments&) = nullptr;
};

/// The options of every command that takes a SOURCE, and then its own.
QList<QCommandLineOption> withSourceOptions(const QList<QCommandLineOption>& own = {});
QCommandLineOption threadsOption();

/// Parses `text` as a whole number from `least` to `most`. `what` names it in the error.
int wholeNumber(const std::string& what, const std::string& text, int least, int most);

Command windowCommand();
Command runCommand();
Command predictCommand();
Command sampleCommand();
Command pointsCommand();
Command weightsCommand();
Command exportCommand();
Command sweepCommand();
Command paperCommand();
Command handoutCommand();
Command markCommand();
Command inspectCommand();
Command listCommand();

}  // namespace plab
