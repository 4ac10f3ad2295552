/* The keys of a server that is shared: the owner's, and those that lead to one table. Any thread may use it,
 * with or without a table's lock. */
#pragma once

#include <pthread.h>

#include "memory.h"

enum {
    KEY_DIGITS = 32,
    REQUESTS_A_SECOND = 100, /* for each guest's key, after a burst */
    REQUESTS_IN_A_BURST = 300,
    REQUESTS_AT_ONCE = 64,
};

/* 128 random bits in hexadecimal; "" for none. */
typedef struct {
    char digits[KEY_DIGITS + 1];
} Key;

Key key_new(void);

/* None, unless the text has a key's form. It may be NULL. */
Key key_read(const char *text);

/* In a time that does not tell how nearly they agree. Nothing matches no key. */
bool key_matches(const Key *one, const Key *other);

typedef struct KeyringEntry KeyringEntry;

typedef struct {
    pthread_mutex_t lock;
    Key owner;
    KeyringEntry *entries;
    int count;
} Keyring;

void keyring_init(Keyring *keyring, Key owner);
void keyring_free(Keyring *keyring);

/* Replaces a table's keys. Any of them may be none. */
void keyring_set(Keyring *keyring, const char *table, const Key *keys, int count);

/* The id of the table that a guest's key leads to, for the caller to free; NULL if it is no such key. */
char *keyring_find(Keyring *keyring, const Key *key);

/* Counts a guest's request. If that is within the limits, end it later. */
bool keyring_begin_request(Keyring *keyring, const Key *key);
void keyring_end_request(Keyring *keyring, const Key *key);
