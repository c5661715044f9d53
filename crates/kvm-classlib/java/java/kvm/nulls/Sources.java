package java.kvm.nulls;

import static java.kvm.nulls.Opcodes.*;

/**
 * Finds which instruction made each slot of the operand stack, and which locals have been written.
 *
 * <p>It knows no more than HotSpot does, so that the messages are the same. It goes through the code in order until it comes to
 * the instruction in question, so what a loop does later has no say, and a handler starts as if no local had been written.
 */
final class Sources {
    /** The source of a slot that differs between paths. */
    static final int UNKNOWN = -1;

    /** A slot, and those under it. Stacks share what they have in common, so an instruction costs only what it changes. */
    private static final class Slot {
        final int source;
        final Slot under;

        Slot(int source, Slot under) {
            this.source = source;
            this.under = under;
        }
    }

    private static final Slot BOTTOM = new Slot(UNKNOWN, null);

    private final Bytecode code;
    /** The stack before each instruction, or null if no path has reached it. */
    private final Slot[] stacks;
    /** There, a bit for each of the first 64 locals that has been written. */
    private final long[] writes;
    /** The same two after the instruction at hand. */
    private Slot stack;
    private long written;
    private boolean hasReachedMore;

    /** Follows the code as far as the instruction at {@code goal}. */
    Sources(Bytecode code, int goal) {
        this.code = code;
        stacks = new Slot[code.length];
        writes = new long[code.length];
        stacks[0] = BOTTOM;
        for (int handler : code.handlers) {
            stacks[handler] = new Slot(handler, BOTTOM);
        }
        do {
            hasReachedMore = false;
            for (int at = 0; at < code.length; at = code.next(at)) {
                if (stacks[at] != null) {
                    if (at == goal) {
                        return;
                    }
                    follow(at);
                }
            }
        } while (hasReachedMore);
    }

    /** The instruction that made the slot with {@code depth} others above it, before the instruction at {@code at}. */
    int of(int at, int depth) {
        return stacks[at] == null ? UNKNOWN : under(stacks[at], depth).source;
    }

    /** Whether a local still holds its argument. */
    boolean isUnwritten(int at, int local) {
        return local < Long.SIZE && (writes[at] >>> local & 1) == 0;
    }

    private static Slot under(Slot slot, int count) {
        for (; count > 0 && slot != BOTTOM; count--) {
            slot = slot.under;
        }
        return slot;
    }

    private void follow(int at) {
        int opcode = code.opcode(at);
        stack = under(stacks[at], code.taken(at));
        written = writes[at];
        for (int slots = code.given(at); slots > 0; slots--) {
            stack = new Slot(at, stack);
        }
        if (opcode >= ISTORE && opcode <= ASTORE && code.local(at) < Long.SIZE) {
            written |= (Opcodes.taken(opcode) == 2 ? 3L : 1L) << code.local(at);
        } else if (opcode >= DUP && opcode <= DUP2_X2) {
            int copied = (opcode - DUP) / 3 + 1;
            int moved = copied + (opcode - DUP) % 3;
            stack = copy(stack, moved, copy(stack, copied, under(stack, moved)));
        } else if (opcode == SWAP) {
            stack = copy(under(stack, 1), 1, copy(stack, 1, under(stack, 2)));
        }
        passOn(at, opcode);
    }

    /** Puts the top {@code count} slots of {@code from} on {@code base}. */
    private static Slot copy(Slot from, int count, Slot base) {
        return count == 0 ? base : new Slot(from.source, copy(under(from, 1), count - 1, base));
    }

    private void passOn(int at, int opcode) {
        boolean endsFlow = opcode >= GOTO && opcode <= RETURN || opcode == ATHROW || opcode >= GOTO_W;
        if (!endsFlow && code.next(at) < code.length) {
            arrive(code.next(at));
        }
        if (opcode >= IFEQ && opcode <= JSR || opcode == IFNULL || opcode == IFNONNULL) {
            arrive(at + code.s2(at + 1));
        } else if (opcode == GOTO_W || opcode == JSR_W) {
            arrive(at + code.s4(at + 1));
        } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
            int table = Bytecode.table(at);
            arrive(at + code.s4(table));
            for (int row = table + 12, end = code.next(at); row < end; row += opcode == TABLESWITCH ? 4 : 8) {
                arrive(at + code.s4(row));
            }
        }
    }

    private void arrive(int at) {
        if (stacks[at] == null) {
            hasReachedMore = true;
        } else {
            stack = merge(stack, stacks[at]);
            written |= writes[at];
        }
        stacks[at] = stack;
        writes[at] = written;
    }

    /** It gives {@code known} itself if nothing changes. */
    private static Slot merge(Slot arriving, Slot known) {
        Slot reversed = null;
        boolean differs = false;
        Slot rest = known;
        for (; arriving != rest && arriving != BOTTOM && rest != BOTTOM; arriving = arriving.under, rest = rest.under) {
            int source = arriving.source == rest.source ? rest.source : UNKNOWN;
            differs |= source != rest.source;
            reversed = new Slot(source, reversed);
        }
        for (; differs && reversed != null; reversed = reversed.under) {
            rest = new Slot(reversed.source, rest);
        }
        return differs ? rest : known;
    }
}
