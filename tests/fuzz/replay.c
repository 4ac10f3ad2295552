/* Runs a fuzz target on each file of a folder, without libFuzzer. */
#include <glob.h>

#include "fuzz.h"

int main(int count, char **arguments) {
    static uint8_t bytes[1 << 20];
    char pattern[4096];
    glob_t found;
    REQUIRE(count == 2);
    char *folder = realpath(arguments[1], NULL);
    snprintf(pattern, sizeof pattern, "%s/*", folder ? folder : "");
    REQUIRE(folder && glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        fprintf(stderr, "%s\n", found.gl_pathv[i]);
        FILE *file = fopen(found.gl_pathv[i], "rb");
        REQUIRE(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    globfree(&found);
    free(folder);
    return 0;
}
