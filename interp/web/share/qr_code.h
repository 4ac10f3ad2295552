#pragma once

/* A QR code as SVG, for the caller to free; NULL if the text is too long for one. */
char *draw_qr_code(const char *text);
