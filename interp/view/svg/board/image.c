/* A board that is shown by a scan, which the document carries within itself. */
#include "view/svg/layers.h"

void draw_image_board(const Svg *svg) {
    const BoardImage *image = &svg->board->image;
    Point corner = svg_point(svg, image->corner);
    svg_begin_rect(svg, svg->bounds);
    DRAW(svg, "fill='%s'/>\n", HEX(PARCHMENT));
    DRAW(svg,
         "<image x='%.1f' y='%.1f' width='%.1f' height='%.1f' preserveAspectRatio='none' "
         "href='data:%s;base64,",
         corner.x, corner.y, image->size.x * svg->scale, image->size.y * svg->scale, image->media_type);
    text_add_base64(svg->out, image->bytes, image->length);
    DRAW(svg, "'/>\n");
    draw_zones(svg);
}
