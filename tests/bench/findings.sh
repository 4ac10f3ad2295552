#!/bin/sh
# The runs behind docs/findings.md. Node budgets and an empty cache make them the same on every machine.
set -eu

XDG_CACHE_HOME=$(mktemp -d)
export XDG_CACHE_HOME
trap 'rm -rf "$XDG_CACHE_HOME"' EXIT

computers="--players ai --nodes 1500 --seed 1"
football="--set setup=standard --openings 2"

show() {
    printf '\n$ parlor %s\n' "$*"
    "$PARLOR" "$@"
}

# shellcheck disable=SC2086 # the flags above are several words
{
    show sim yale-harvard --set setup=standard --games 10000 --seed 1
    show compare yale-harvard yale-harvard-forward-pass yale-harvard-short-holds $football $computers --games 150
    show sim yale-harvard-three-touchdowns $football $computers --games 30
    show sim kriegspiel-junior --games 10000 --seed 1
    show sim kriegspiel-junior-4 --games 2000 --seed 1
    show compare kriegspiel-junior kriegspiel-junior-flanking kriegspiel-junior-columns $computers --games 150
    show sim little-people $computers --games 400
}
