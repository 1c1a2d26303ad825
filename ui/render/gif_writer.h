#pragma once

#include <QImage>

#include <string>

struct GifFileType;

namespace plab {

/// Makes a looping GIF in memory, a frame at a time. A failure throws a FileError.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame has the GIF's size.
    void add(const QImage& frame, int hundredthsOfSecond);
    /// The whole file. Nothing can be added after this.
    std::string finish();

private:
    std::string bytes_;
    QSize size_;
    GifFileType* gif_;
    bool hasBegun_ = false;
};

}  // namespace plab
