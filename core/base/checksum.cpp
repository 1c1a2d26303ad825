#include "core/base/checksum.h"

#include <fmt/format.h>

#include <boost/crc.hpp>

namespace plab {

std::string checksumOfBytes(std::string_view bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:08x}", sum.checksum());
}

}  // namespace plab
