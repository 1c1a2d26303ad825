#include <cstdint>
#include <cstdlib>

#include "core/io/documents/documents.h"
#include "core/io/documents/pictures.h"

/// A document that is accepted must be saved as one that is read back the same.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace plab;
    const std::string text(bytes, bytes + size);
    DocumentContents contents;
    try {
        contents = parseDocument(isPicture(text) ? textCarriedBy(text) : text);
    } catch (const InputError&) {
        return 0;
    } catch (const FileError&) {
        return 0;
    }
    if (const std::string saved = documentText(contents); documentText(parseDocument(saved)) != saved) {
        std::abort();
    }
    return 0;
}
