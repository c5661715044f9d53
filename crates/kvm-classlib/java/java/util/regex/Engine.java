package java.util.regex;

import java.kvm.Reaches;
import java.util.Arrays;

/**
 * Runs a {@link Program} by backtracking. What is left to try is kept on a trail in the heap, so a long text cannot
 * overflow the stack. Only nested parts recurse.
 */
final class Engine {
    // A trail entry is three words: an instruction's index or the complement of a register, a value, and one of these.
    // Any other third word belongs to a run: the lowest position of a greedy one, or the count of a lazy one.
    /** Resume at the instruction, with the value as the position. */
    private static final int RESUME = -1;
    private static final int ENTRY = 3;
    private static final int ANYWHERE = -1;

    /** The array of the string or builder itself, so it is never written to. */
    char[] text;
    int length;
    int regionStart;
    int regionEnd;
    /** The region, or the whole text while looking around with transparent bounds. */
    int start;
    int end;
    boolean transparent;
    boolean anchoring = true;
    /** Where {@code \G} matches, or -1 for the start of the search. */
    int previousEnd;
    /** The start of some grapheme cluster. */
    int clusterStart;
    boolean hitEnd;
    boolean requireEnd;
    int[] registers;

    private Program program;
    private int[] trail = new int[8 * ENTRY];
    /** A bit for each loop and position at which another turn has failed. It spares {@code (a+)+b} exponential time. */
    private int[] failedTurns;
    /** The turns left before the bits are worth their allocation. */
    private int turnsBeforeMemo;

    void load(Program program) {
        this.program = program;
        registers = new int[program.registerCount];
        clearGroups();
    }

    static native char[] charsOf(String text);

    @Reaches(fields = "java.lang.AbstractStringBuilder.value")
    static native char[] charsOf(Appendable builder);

    void clearGroups() {
        for (int i = 2 * program.groupCount + 1; i >= 0; i--) {
            registers[i] = -1;
        }
    }

    private void prepare(int from) {
        clearGroups();
        start = regionStart;
        end = regionEnd;
        hitEnd = requireEnd = false;
        failedTurns = null;
        turnsBeforeMemo = end - from + 1;
        if (previousEnd < 0) {
            previousEnd = from;
        }
    }

    boolean matchAtStart(boolean toEnd) {
        prepare(regionStart);
        registers[0] = start;
        return (registers[1] = run(0, start, toEnd ? end : ANYWHERE, 0)) >= 0;
    }

    boolean search(int from) {
        prepare(from);
        if (program.isAnchored) {
            registers[0] = from;
            return (registers[1] = run(0, from, ANYWHERE, 0)) >= 0;
        }
        char[] text = this.text;
        int end = this.end;
        CharSet first = program.first;
        for (int at = from; at <= end; at++) {
            if (first != null) {
                byte[] ascii = first.ascii;
                for (char c; at < end && (c = text[at]) < CharSet.ASCII_END && ascii[c] == CharSet.OUT;) {
                    at++;
                }
                if (at == end) {
                    break;
                }
            }
            if (first == null || first.step(text, at, end) >= 0) {
                registers[0] = at;
                if ((registers[1] = run(0, at, ANYWHERE, 0)) >= 0) {
                    return true;
                }
            }
            if (at + 1 < end && text[at] >= Character.MIN_SURROGATE
                    && Character.isSurrogatePair(text[at], text[at + 1])) {
                at++;
            }
        }
        hitEnd = true;
        return false;
    }

    /** Gives the end of the first match that ends at {@code goal}, or -1. The trail is free from {@code base} on. */
    private int run(int pc, int at, int goal, int base) {
        int[] code = program.code;
        int[] registers = this.registers;
        int[] trail = this.trail;
        char[] text = this.text;
        int end = this.end;
        int top = base;
        while (true) {
            if (top + 2 * ENTRY > trail.length) {
                this.trail = trail = Arrays.copyOf(trail, 2 * trail.length);
            }
            // Each case continues if it succeeds, and breaks if it fails.
            switch (code[pc]) {
                case Program.ACCEPT:
                    if (goal == ANYWHERE || at == goal) {
                        return at;
                    }
                    break;
                case Program.CHAR:
                    if (at >= end) {
                        hitEnd = true;
                    } else if (text[at++] == code[pc + 1]) {
                        pc += 2;
                        continue;
                    }
                    break;
                case Program.SET:
                    if (at >= end) {
                        hitEnd = true;
                    } else if ((at = program.sets[code[pc + 1]].step(text, at, end)) >= 0) {
                        pc += 2;
                        continue;
                    }
                    break;
                case Program.GREEDY:
                case Program.POSSESSIVE:
                case Program.LAZY: {
                    CharSet set = program.sets[code[pc + 1]];
                    int min = code[pc + 2];
                    if (min > 0 && (at = span(set, at, min, true)) < 0) {
                        break;
                    }
                    int lowest = at;
                    boolean isLazy = code[pc] == Program.LAZY;
                    if (!isLazy) {
                        at = span(set, at, code[pc + 3] - min, false);
                    }
                    if (isLazy || at > lowest && code[pc] == Program.GREEDY) {
                        trail[top] = pc;
                        trail[top + 1] = at;
                        trail[top + 2] = isLazy ? min : lowest;
                        top += ENTRY;
                    }
                    pc += 4;
                    continue;
                }
                case Program.JUMP:
                    pc = code[pc + 1];
                    continue;
                case Program.FORK:
                    top = push(top, code[pc + 1], at);
                    pc += 2;
                    continue;
                case Program.FORK_LAZILY:
                    top = push(top, pc + 2, at);
                    pc = code[pc + 1];
                    continue;
                case Program.MARK:
                    top = store(top, code[pc + 1], at);
                    pc += 2;
                    continue;
                case Program.CAPTURE:
                    top = store(store(top, code[pc + 1], registers[code[pc + 2]]), code[pc + 1] + 1, at);
                    pc += 3;
                    continue;
                case Program.START_LOOP:
                    top = store(store(top, code[pc + 1], 0), code[pc + 1] + 1, -1);
                    pc += 2;
                    continue;
                case Program.START_TURN:
                    top = store(store(top, code[pc + 1], registers[code[pc + 1]] + 1), code[pc + 1] + 1, at);
                    pc += 2;
                    continue;
                case Program.LOOP:
                case Program.LOOP_LAZILY: {
                    int exit = code[pc + 1];
                    int turns = registers[code[pc + 2]];
                    // A turn that matched the empty text is the last.
                    if (at == registers[code[pc + 2] + 1] || turns >= code[pc + 4]) {
                        pc = exit;
                    } else if (turns < code[pc + 3]) {
                        pc += 6;
                    } else if (code[pc + 5] >= 0 && --turnsBeforeMemo < 0 && wasTried(code[pc + 5], at)) {
                        pc = exit;
                    } else if (code[pc] == Program.LOOP) {
                        top = push(top, exit, at);
                        pc += 6;
                    } else {
                        top = push(top, pc + 6, at);
                        pc = exit;
                    }
                    continue;
                }
                case Program.ANCHOR:
                    if (Anchors.holds(this, code[pc + 1], code[pc + 2], at)) {
                        pc += 3;
                        continue;
                    }
                    break;
                case Program.BACK_REFERENCE:
                    if ((at = matchGroupAgain(code[pc + 1], code[pc + 2], at)) >= 0) {
                        pc += 3;
                        continue;
                    }
                    break;
                case Program.STRETCH:
                    if (at >= end) {
                        hitEnd = true;
                    } else if ((at = program.stretches.get(code[pc + 1]).end(text, at, end)) >= 0) {
                        pc += 2;
                        continue;
                    }
                    break;
                default:
                    at = runNested(pc, at, top);
                    trail = this.trail;
                    if (at >= 0) {
                        pc = code[pc + 1];
                        continue;
                    }
                    break;
            }
            while (true) {
                if (top == base) {
                    return -1;
                }
                top -= ENTRY;
                pc = trail[top];
                at = trail[top + 1];
                if (pc < 0) {
                    registers[~pc] = at;
                } else if (trail[top + 2] == RESUME) {
                    break;
                } else if ((at = code[pc] == Program.GREEDY ? giveBack(top) : takeMore(top)) >= 0) {
                    trail[top + 1] = at;
                    top += ENTRY;
                    pc += 4;
                    break;
                }
            }
        }
    }

    private int push(int top, int pc, int at) {
        int[] trail = this.trail;
        trail[top] = pc;
        trail[top + 1] = at;
        trail[top + 2] = RESUME;
        return top + ENTRY;
    }

    /** Changes a register in a way that backtracking undoes. */
    private int store(int top, int register, int value) {
        trail[top] = ~register;
        trail[top + 1] = registers[register];
        registers[register] = value;
        return top + ENTRY;
    }

    /** Passes up to {@code count} members of a set. Gives the position after them, or -1 if all were needed. */
    private int span(CharSet set, int at, int count, boolean needsAll) {
        char[] text = this.text;
        byte[] ascii = set.ascii;
        int end = this.end;
        for (; count > 0; count--) {
            if (at >= end) {
                hitEnd = true;
                return needsAll ? -1 : at;
            }
            char c = text[at];
            int known = c < CharSet.ASCII_END ? ascii[c] : 0;
            int next = known == CharSet.IN ? at + 1 : known == CharSet.OUT ? -1 : set.step(text, at, end);
            if (next < 0) {
                return needsAll ? -1 : at;
            }
            at = next;
        }
        return at;
    }

    /** Shortens the greedy run of a trail entry. Gives its new end, or -1. */
    private int giveBack(int entry) {
        int at = trail[entry + 1] - 1;
        int lowest = trail[entry + 2];
        if (at > lowest && text[at] >= Character.MIN_SURROGATE && Character.isSurrogatePair(text[at - 1], text[at])) {
            return at - 1;
        }
        return at < lowest ? -1 : at;
    }

    /** Lengthens the lazy run of a trail entry. Gives its new end, or -1. */
    private int takeMore(int entry) {
        int pc = trail[entry];
        int[] code = program.code;
        return trail[entry + 2]++ < code[pc + 3] ? span(program.sets[code[pc + 1]], trail[entry + 1], 1, true) : -1;
    }

    private boolean wasTried(int memo, int at) {
        int wordsPerLoop = ((end - start) >> 5) + 1;
        if (failedTurns == null) {
            failedTurns = new int[program.memoCount * wordsPerLoop];
        }
        turnsBeforeMemo = 0;
        int word = memo * wordsPerLoop + ((at - start) >> 5);
        int before = failedTurns[word];
        return (failedTurns[word] |= 1 << (at - start)) == before;
    }

    private int matchGroupAgain(int group, int flags, int at) {
        if (group > program.groupCount || registers[2 * group] < 0) {
            return -1;
        }
        int groupEnd = registers[2 * group + 1];
        if (groupEnd - registers[2 * group] > end - at) {
            hitEnd = true;
            return -1;
        }
        for (int i = registers[2 * group]; i < groupEnd;) {
            int expected = Character.codePointAt(text, i, groupEnd);
            if (Union.fold(expected, flags) != Union.fold(Character.codePointAt(text, at, end), flags)) {
                return -1;
            }
            i += Character.charCount(expected);
            at += Character.charCount(expected);
        }
        return at;
    }

    /** Gives the position to go on from, or -1. As on HotSpot, backtracking leaves what a nested part captured. */
    private int runNested(int pc, int at, int base) {
        int operation = program.code[pc];
        if (operation == Program.ATOMIC) {
            return run(pc + 4, at, ANYWHERE, base);
        }
        int outerStart = start;
        int outerEnd = end;
        boolean found;
        if (operation == Program.AHEAD || operation == Program.NOT_AHEAD) {
            end = transparent ? length : end;
            requireEnd |= operation == Program.NOT_AHEAD && at >= end;
            found = run(pc + 4, at, ANYWHERE, base) >= 0;
        } else {
            start = transparent ? 0 : start;
            found = lookBehind(pc, at, base);
        }
        start = outerStart;
        end = outerEnd;
        return found == (operation == Program.AHEAD || operation == Program.BEHIND) ? at : -1;
    }

    private boolean lookBehind(int pc, int goal, int base) {
        int at = goal;
        for (int length = 0; length <= program.code[pc + 3] && at >= start; length++) {
            if (length >= program.code[pc + 2] && run(pc + 4, at, goal, base) >= 0) {
                return true;
            }
            at -= at - 2 >= start && Character.isSurrogatePair(text[at - 2], text[at - 1]) ? 2 : 1;
        }
        return false;
    }
}
