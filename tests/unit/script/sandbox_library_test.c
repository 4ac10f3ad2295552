/* The library that a ruleset sees. */
#include "sandbox_fixture.h"

RIG_TEST(what_is_absent_says_why) {
    assert_gives("io.open('x')",
                 "1:1: rulesets have no global `io`: they cannot reach files, programs or the clock");
    assert_fails("return os", "clock");
    assert_fails("return debug", "sandbox");
    assert_fails("return package", "`extends`");
    assert_fails("return require", "`extends`");
    assert_fails("return load", "`extends`");
    assert_fails("return loadfile", "`extends`");
    assert_fails("return dofile", "`extends`");
    assert_fails("return collectgarbage", "differ from run to run");
    assert_fails("return coroutine", "game:variable");
    assert_fails("return yes", "1:8: rulesets have no global `yes`: write `true`");
    assert_fails("return math.random(6)", "1:13: rulesets have no math function `random`: chance is a move");
    assert_fails("return string.dump", "bytecode");
    assert_gives("return (pcall(function() return ('').dump end))", "false");
}

RIG_TEST(string_methods_cannot_be_changed) {
    assert_gives("return getmetatable('')", "nil");
    assert_fails("setmetatable('', {})", "table expected");
    assert_gives("string.upper = string.lower return ('a'):upper() .. '1' + 1", "A2");
}

RIG_TEST(metatables_work_as_usual) {
    assert_gives("local V = {} V.__index = V\n"
                 "function V.__add(a, b) return setmetatable({n = a.n + b.n}, V) end\n"
                 "function V:twice() return self + self end\n"
                 "local v = setmetatable({n = 2}, V):twice()\n"
                 "return getmetatable(v) == V and getmetatable(setmetatable(v, nil)) == nil and v.n",
                 "4");
    assert_gives("return getmetatable(setmetatable({}, {__metatable = 'mine'}))", "mine");
    assert_fails("setmetatable(setmetatable({}, {__metatable = 1}), {})", "protected");
    assert_gives("return getmetatable(box(1))", "nil");
}

RIG_TEST(metatables_hold_no_surprises) {
    assert_fails("setmetatable({}, {__gc = print})", "1:19: a metatable cannot have `__gc`");
    assert_fails("setmetatable({}, {__mode = 'v'})", "cannot have `__mode`");
    assert_fails("setmetatable({}, {__close = print})", "cannot have `__close`");
    assert_fails("setmetatable({}, {__call = {}})", "`__call` must be a function");
    assert_gives("local m = {} local t = setmetatable({{}}, m) m.__mode = 'v'\n"
                 "for _ = 1, 1e5 do local _ = {} end return #t",
                 "1");
    assert_fails("local m = {} local t = setmetatable({}, m) m.__close = print local x <close> = t",
                 "non-closable");
}

#define KEYS                                                                                                 \
    "local function keys(...) local l = {} for k in ... do l[#l + 1] = tostring(k) end return "              \
    "table.concat(l, ' ') end "
#define MIXED                                                                                                \
    "local t = {1, 2, 3, z = 1, ab = 1, a = 1, B = 1, [true] = 1, [false] = 1, [9] = 1, [0] = 1, [-4] = 1, " \
    "[0.5] = 1} "

RIG_TEST(pairs_and_next_have_one_order) {
    const char *order = "1 2 3 9 -4 0 0.5 B a ab z false true";
    assert_gives(KEYS MIXED "return keys(pairs(t))", order);
    assert_gives(KEYS MIXED "return keys(next, t)", order);
    assert_string_equal(fixture_frozen_result(*state, KEYS MIXED, "keys(pairs(t)) return keys(pairs(t))"),
                        order);
    assert_string_equal(fixture_frozen_result(*state, KEYS MIXED, "return keys(next, t)"), order);
    assert_gives(KEYS "return keys(pairs(setmetatable({}, {__pairs = function() return next, {x = 1} end})))",
                 "x");
    assert_gives("return next({})", "nil");
    assert_fails("for _ in pairs({[{}] = 1}) do end", "has a table as a key");
    assert_fails("next({[print] = 1})", "has a function as a key");
    assert_fails("pairs()", "table expected");
}

RIG_TEST(entries_may_be_cleared_on_the_way) {
    assert_gives(MIXED "local n = 0 for k in pairs(t) do t[k], t.z, n = nil, nil, n + 1 end return n", "12");
    assert_gives(MIXED "local n = 0 for k in next, t do t[k], t.z, n = nil, nil, n + 1 end return n", "12");
}

RIG_TEST(no_address_shows) {
    assert_gives("return tostring({}) .. tostring(print) .. tostring(box(1)) .. tostring(1.5)",
                 "tablefunctionbox1.5");
    assert_gives(
        "return ('%d%% %-6s|%s'):format(5, {}, setmetatable({}, {__tostring = function() return 'x' end}))",
        "5% table |x");
    assert_fails("return ('%5p'):format({})", "`%p` shows an address");
    assert_fails("return ('%'):format(1)", "invalid conversion");
    assert_fails("return ('%s %s'):format(1)", "no value");
}

RIG_TEST(print_goes_to_the_printer_without_control_codes) {
    assert_gives("print(1, {}, nil)\nprint('a\\27[0m\\0\\nb')\nprint()", "nil");
    assert_string_equal(text_string(&((Fixture *)*state)->printed), "1: 1 table nil\n2: a?[0m?\n2: b\n3: \n");
}

RIG_TEST(sorting_is_stable) {
    assert_gives(
        "for n = 0, 70 do\n"
        "  local t = {} for i = 1, n do t[i] = {key = i * 7 % 5, place = i} end\n"
        "  table.sort(t, function(a, b) return a.key < b.key end)\n"
        "  assert(#t == n)\n"
        "  for i = 2, n do assert(t[i - 1].key * 100 + t[i - 1].place < t[i].key * 100 + t[i].place) end\n"
        "end return 'sorted'",
        "sorted");
    assert_gives("local t = {'b', 'c', 'a'} table.sort(t) return table.concat(t)", "abc");
    assert_fails("table.sort({1, 'a'})", "attempt to compare");
}

RIG_TEST(lists_behave_as_in_plain_lua) {
    assert_gives("local t = {1, 2} table.insert(t, 3) table.insert(t, 1, 0) table.insert(t, 5, 4) return "
                 "table.concat(t, ',')",
                 "0,1,2,3,4");
    assert_gives(
        "local t = {1, 2, 3, 4} return table.remove(t) .. table.remove(t, 1) .. table.concat(t) .. #t",
        "41232");
    assert_gives("return table.remove({}) or table.remove({}, 0) or table.remove({1}, 2)", "nil");
    assert_gives("return table.concat(table.move({1, 2, 3}, 1, 3, 2))", "1123");
    assert_gives("return table.concat(table.move({1, 2, 3}, 2, 3, 1))", "233");
    assert_gives("return table.concat(table.move({1, 2}, 1, 2, 2, {9}), '', 1, 3)", "912");
    assert_gives("return select('#', table.unpack({1}, -1, 3)) .. select(2, table.unpack({4, 5}))", "55");
    assert_fails("table.insert({}, 3, 1)", "position out of bounds");
    assert_fails("table.remove({1}, 3)", "position out of bounds");
    assert_fails("table.concat({1, {}})", "element 2 is a table value");
    assert_fails("table.move({}, math.mininteger, 1, 1)", "too many elements");
    assert_fails("table.move({}, 1, 2, math.maxinteger)", "too many elements");
}

RIG_TEST(ordinary_errors_can_be_caught) {
    assert_gives("return select(2, pcall(function() error('plain') end))", "plain");
    assert_gives("return select(2, pcall(error, {n = 3})).n", "3");
    assert_gives("return select(3, pcall(math.modf, 1.5))", "0.5");
    assert_gives("return select(2, xpcall(error, string.upper, 'loud'))", "LOUD");
    assert_gives("return select(2, xpcall(math.max, error, 1, 2))", "2");
    assert_gives("return (xpcall(error, error))", "false");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_RIG(what_is_absent_says_why),
        WITH_RIG(string_methods_cannot_be_changed),
        WITH_RIG(metatables_work_as_usual),
        WITH_RIG(metatables_hold_no_surprises),
        WITH_RIG(pairs_and_next_have_one_order),
        WITH_RIG(entries_may_be_cleared_on_the_way),
        WITH_RIG(no_address_shows),
        WITH_RIG(print_goes_to_the_printer_without_control_codes),
        WITH_RIG(sorting_is_stable),
        WITH_RIG(lists_behave_as_in_plain_lua),
        WITH_RIG(ordinary_errors_can_be_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
