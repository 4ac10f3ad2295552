#include "browser_parts.h"

#include "paths.h"

bool read_browser_part(const char *name, Text *bytes) {
    enum { MOST_BYTES = 32 * 1024 * 1024 };
    AUTO_FREE char *data = data_folder(), *installed = path_join(data, "browser");
    AUTO_FREE char *path = is_folder(installed) ? path_join(installed, name)
                                                : formatted("%s/.build/browser/parts/%s", data, name);
    return read_file(path, MOST_BYTES, bytes);
}
