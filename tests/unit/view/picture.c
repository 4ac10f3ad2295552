#include "picture.h"

#include "../support/testing.h"

int count_of(const char *picture, const char *part) {
    int count = 0;
    for (const char *at = picture; (at = strstr(at, part)); at += strlen(part)) count++;
    return count;
}

int line_of(const char *picture, const char *part) {
    assert_contains(picture, part);
    int line = 0;
    for (const char *at = strstr(picture, part); at > picture; at--) line += at[-1] == '\n';
    return line;
}

static bool begins_character(char byte) {
    return (byte & 0xc0) != 0x80;
}

int column_of(const char *picture, const char *part) {
    assert_contains(picture, part);
    int column = 0;
    for (const char *at = strstr(picture, part); at > picture && at[-1] != '\n'; at--)
        column += begins_character(at[-1]);
    return column;
}

void assert_suits(const char *picture, parlor_terminal terminal) {
    int rows = 0, columns = 0;
    bool styled = false;
    for (const char *at = picture; *at; at++) {
        if (*at == '\033') {
            assert_true(terminal.color);
            styled = strncmp(at, "\033[0m", 4) != 0;
            at += 2 + strspn(at + 2, "0123456789;");
            assert_int_equal(*at, 'm');
        } else if (*at == '\n') {
            assert_false(styled);
            assert_true(at == picture || at[-1] != ' ');
            rows++;
            columns = 0;
        } else {
            assert_in_range((unsigned char)*at, ' ', terminal.unicode ? 0xff : '~');
            columns += begins_character(*at);
        }
        if (columns > terminal.columns || rows > terminal.rows) fail_msg("too large:\n%s", picture);
    }
    assert_int_equal(columns, 0);
}
