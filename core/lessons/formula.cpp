#include "core/lessons/formula.h"

#include <map>
#include <optional>
#include <span>

namespace plab {
namespace {

using FormulaKind = Formula::Kind;

/// Any character beyond ASCII counts as one, so that its bytes stay together.
bool isOfWord(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter & 0x80) != 0;
}

bool isOfFigure(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.';
}

/// A word, a figure, a command with its backslash, or else one character.
std::string_view firstToken(std::string_view text) {
    const auto runFrom = [text](std::size_t start, bool (*belongs)(char)) {
        return text.substr(0, std::find_if_not(text.begin() + start, text.end(), belongs) - text.begin());
    };
    if (text[0] == '\\') {
        return text.size() > 1 && isOfWord(text[1]) ? runFrom(1, isOfWord) : text.substr(0, 2);
    }
    if (isOfWord(text[0])) {
        return runFrom(0, isOfWord);
    }
    return isOfFigure(text[0]) ? runFrom(0, isOfFigure) : text.substr(0, 1);
}

Formula symbolFor(const std::string& token) {
    static const std::map<std::string, std::string> symbols{{"-", "−"},
                                                            {"\n", " "},
                                                            {"\\times", "×"},
                                                            {"\\cdot", "·"},
                                                            {"\\div", "÷"},
                                                            {"\\pm", "±"},
                                                            {"\\approx", "≈"},
                                                            {"\\propto", "∝"},
                                                            {"\\le", "≤"},
                                                            {"\\ge", "≥"},
                                                            {"\\ne", "≠"},
                                                            {"\\to", "→"},
                                                            {"\\gets", "←"},
                                                            {"\\sum", "∑"},
                                                            {"\\prod", "∏"},
                                                            {"\\int", "∫"},
                                                            {"\\infty", "∞"},
                                                            {"\\mid", "|"},
                                                            {"\\dots", "…"},
                                                            {"\\quad", "\u2003"},
                                                            {"\\,", "\u2009"},
                                                            {"\\ ", " "},
                                                            {"\\{", "{"},
                                                            {"\\}", "}"},
                                                            {"\\_", "_"},
                                                            {"\\%", "%"},
                                                            {"\\left", ""},
                                                            {"\\right", ""},
                                                            {"\\log", "log"},
                                                            {"\\ln", "ln"},
                                                            {"\\exp", "exp"},
                                                            {"\\arg", "arg\u2009"},
                                                            {"\\argmax", "argmax"},
                                                            {"\\argmin", "argmin"},
                                                            {"\\limits", ""},
                                                            {"\\|", "‖"},
                                                            {"\\in", "∈"},
                                                            {"\\leq", "≤"},
                                                            {"\\geq", "≥"},
                                                            {"\\neq", "≠"},
                                                            {"\\partial", "∂"},
                                                            {"\\max", "max"},
                                                            {"\\min", "min"},
                                                            {"\\alpha", "α"},
                                                            {"\\beta", "β"},
                                                            {"\\gamma", "γ"},
                                                            {"\\delta", "δ"},
                                                            {"\\Delta", "Δ"},
                                                            {"\\epsilon", "ε"},
                                                            {"\\eta", "η"},
                                                            {"\\theta", "θ"},
                                                            {"\\lambda", "λ"},
                                                            {"\\mu", "μ"},
                                                            {"\\pi", "π"},
                                                            {"\\rho", "ρ"},
                                                            {"\\sigma", "σ"},
                                                            {"\\Sigma", "Σ"},
                                                            {"\\phi", "φ"},
                                                            {"\\omega", "ω"}};
    if (const auto symbol = symbols.find(token); symbol != symbols.end()) {
        return {FormulaKind::Upright, symbol->second};
    }
    if (token[0] == '\\') {
        return {FormulaKind::Unknown, token};
    }
    return {token.size() == 1 && isOfWord(token[0]) ? FormulaKind::Variable : FormulaKind::Upright, token};
}

Formula upright(Formula formula) {
    if (formula.kind == FormulaKind::Variable) {
        formula.kind = FormulaKind::Upright;
    }
    for (Formula& part : formula.parts) {
        part = upright(std::move(part));
    }
    return formula;
}

class FormulaParser {
public:
    explicit FormulaParser(std::span<const TextPiece> tokens) : left_(tokens) {}

    /// Inside a group, as far as its closing brace.
    Formula row(int depth) {
        Formula whole;
        while (!left_.empty() && (depth == 0 || !skip("}"))) {
            whole.parts.push_back(term(depth));
        }
        return whole;
    }

private:
    static constexpr int deepest = 20;

    bool skip(std::string_view token) {
        const bool isNext = !left_.empty() && !left_[0].isNumber && left_[0].text == token;
        left_ = left_.subspan(isNext ? 1 : 0);
        return isNext;
    }

    /// What the next token builds of those after it, if it is such a token.
    std::optional<Formula> compound(int depth) {
        if (skip("{")) {
            return row(depth + 1);
        }
        if (skip("\\frac")) {
            return Formula{FormulaKind::Fraction, {}, {argument(depth), argument(depth)}};
        }
        if (skip("\\text") || skip("\\mathrm")) {
            return upright(argument(depth));
        }
        if (skip("\\sqrt")) {
            return Formula{FormulaKind::Row,
                           {},
                           {{FormulaKind::Upright, "√"}, {FormulaKind::Bar, {}, {argument(depth)}}}};
        }
        for (const auto& [command, kind] : {std::pair("\\mathbf", FormulaKind::Bold),
                                            {"\\boldsymbol", FormulaKind::Bold},
                                            {"\\mathbb", FormulaKind::Bold},
                                            {"\\mathcal", FormulaKind::Row},
                                            {"\\hat", FormulaKind::Hat},
                                            {"\\bar", FormulaKind::Bar},
                                            {"^", FormulaKind::Raised},
                                            {"_", FormulaKind::Lowered}}) {
            if (skip(command)) {
                return Formula{kind, {}, {argument(depth)}};
            }
        }
        for (const char* command : {"\\int", "\\sum", "\\prod", "\\max", "\\min", "\\argmax", "\\argmin"}) {
            if (skip(command)) {
                return withLimits(symbolFor(command), depth);
            }
        }
        return std::nullopt;
    }

    Formula term(int depth) {
        if (const std::optional<Formula> built = depth < deepest ? compound(depth) : std::nullopt) {
            return *built;
        }
        const TextPiece& token = left_[0];
        left_ = left_.subspan(1);
        return token.isNumber ? Formula{FormulaKind::Live, token.text} : symbolFor(token.text);
    }

    Formula withLimits(const Formula& symbol, int depth) {
        Formula whole{FormulaKind::Limits, {}, {symbol, {}, {}}};
        skip("\\limits");
        for (int limit = 0; limit < 2; ++limit) {
            if (const bool isUnder = skip("_"); isUnder || skip("^")) {
                whole.parts[isUnder ? 1 : 2] = argument(depth);
            }
        }
        return whole.parts[1] == Formula() && whole.parts[2] == Formula() ? symbol : whole;
    }

    Formula argument(int depth) {
        while (skip(" ")) {
        }
        return left_.empty() ? Formula{} : term(depth + 1);
    }

    std::span<const TextPiece> left_;
};

}  // namespace

Formula parseFormula(const LiveText& text) {
    LiveText tokens;
    for (const TextPiece& piece : text) {
        for (std::string_view rest = piece.text; !rest.empty();
             rest.remove_prefix(tokens.back().text.size())) {
            tokens.push_back({std::string(piece.isNumber ? rest : firstToken(rest)), piece.isNumber});
        }
    }
    return FormulaParser(tokens).row(0);
}

std::vector<std::string> unknownCommands(const Formula& formula) {
    std::vector<std::string> found(formula.kind == FormulaKind::Unknown ? 1 : 0, formula.text);
    for (const Formula& part : formula.parts) {
        std::ranges::move(unknownCommands(part), std::back_inserter(found));
    }
    return found;
}

}  // namespace plab
