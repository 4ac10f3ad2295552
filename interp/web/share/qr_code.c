#include "share/qr_code.h"

#include <qrencode.h>

#include "memory.h"

char *draw_qr_code(const char *text) {
    enum { QUIET_ZONE = 4 };
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code) return NULL;
    int size = code->width + 2 * QUIET_ZONE;
    Text svg = {0};
    text_addf(&svg,
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' shape-rendering='crispEdges'>"
              "<rect width='%d' height='%d' fill='#fff'/><path d='",
              size, size, size, size);
    for (int at = 0; at < code->width * code->width; at++)
        if (code->data[at] & 1)
            text_addf(&svg, "M%d %dh1v1h-1z", at % code->width + QUIET_ZONE, at / code->width + QUIET_ZONE);
    text_add(&svg, "'/></svg>");
    QRcode_free(code);
    return allocated(text_take(&svg));
}
