#pragma once

#include <QString>

namespace plab {

/// The file that a document came from or was saved to, and what it held then.
struct Origin {
    /// Describes the file as it is now.
    static Origin of(const QString& path);

    /// Whether something else has written it since. A file that has gone has nothing to lose.
    bool hasChanged() const;

    QString path;  ///< Absolute; empty for work that has no file
    QString fingerprint;
    bool operator==(const Origin&) const = default;
};

}  // namespace plab
