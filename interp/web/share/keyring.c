#include "share/keyring.h"

#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include "base/clock.h"

struct KeyringEntry {
    Key key;
    char *table;
    int64_t rested_at; /* when it would have a whole burst again */
    int requests;      /* that have begun and not ended */
};

Key key_new(void) {
    Key key;
    unsigned char bytes[KEY_DIGITS / 2];
    if (getentropy(bytes, sizeof bytes) != 0) abort(); /* a key that can be guessed is worse than none */
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(key.digits + 2 * i, 3, "%02x", bytes[i]);
    return key;
}

Key key_read(const char *text) {
    Key key = {""};
    if (text && strspn(text, "0123456789abcdef") == KEY_DIGITS && !text[KEY_DIGITS])
        memcpy(key.digits, text, KEY_DIGITS);
    return key;
}

bool key_matches(const Key *one, const Key *other) {
    int difference = 0;
    for (int i = 0; i < KEY_DIGITS; i++) difference |= one->digits[i] ^ other->digits[i];
    return !difference && *one->digits;
}

void keyring_init(Keyring *keyring, Key owner) {
    *keyring = (Keyring){.owner = owner};
    if (pthread_mutex_init(&keyring->lock, NULL) != 0) out_of_memory();
}

void keyring_free(Keyring *keyring) {
    for (int i = 0; i < keyring->count; i++) free(keyring->entries[i].table);
    free(keyring->entries);
    pthread_mutex_destroy(&keyring->lock);
}

static KeyringEntry *find_entry(const Keyring *keyring, const Key *key) {
    for (int i = 0; i < keyring->count; i++)
        if (key_matches(&keyring->entries[i].key, key)) return &keyring->entries[i];
    return NULL;
}

void keyring_set(Keyring *keyring, const char *table, const Key *keys, int count) {
    pthread_mutex_lock(&keyring->lock);
    for (int i = keyring->count - 1; i >= 0; i--) {
        KeyringEntry *entry = &keyring->entries[i];
        bool stays = strcmp(entry->table, table) != 0;
        for (int j = 0; !stays && j < count; j++) stays = key_matches(&entry->key, &keys[j]);
        if (stays) continue;
        free(entry->table);
        *entry = keyring->entries[--keyring->count];
    }
    for (int i = 0; i < count; i++) {
        if (!*keys[i].digits || find_entry(keyring, &keys[i])) continue;
        keyring->entries =
            allocated(realloc(keyring->entries, (size_t)(keyring->count + 1) * sizeof *keyring->entries));
        keyring->entries[keyring->count++] = (KeyringEntry){.key = keys[i], .table = formatted("%s", table)};
    }
    pthread_mutex_unlock(&keyring->lock);
}

char *keyring_find(Keyring *keyring, const Key *key) {
    pthread_mutex_lock(&keyring->lock);
    const KeyringEntry *entry = find_entry(keyring, key);
    char *table = entry ? formatted("%s", entry->table) : NULL;
    pthread_mutex_unlock(&keyring->lock);
    return table;
}

/* The generic cell rate algorithm. */
bool keyring_begin_request(Keyring *keyring, const Key *key) {
    enum { INTERVAL = 1000 / REQUESTS_A_SECOND };
    int64_t now = monotonic_milliseconds();
    pthread_mutex_lock(&keyring->lock);
    KeyringEntry *entry = find_entry(keyring, key);
    bool is_within = entry && entry->requests < REQUESTS_AT_ONCE &&
                     entry->rested_at - now < (int64_t)REQUESTS_IN_A_BURST * INTERVAL;
    if (is_within) {
        entry->rested_at = (entry->rested_at > now ? entry->rested_at : now) + INTERVAL;
        entry->requests++;
    }
    pthread_mutex_unlock(&keyring->lock);
    return is_within;
}

void keyring_end_request(Keyring *keyring, const Key *key) {
    pthread_mutex_lock(&keyring->lock);
    KeyringEntry *entry = find_entry(keyring, key);
    if (entry) entry->requests--;
    pthread_mutex_unlock(&keyring->lock);
}
