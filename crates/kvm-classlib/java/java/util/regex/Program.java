package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The instructions of an expression: each is an operation and then its operands. The first registers are the start
 * and the end of each group.
 */
final class Program {
    /** The end of the expression, or of a nested part. */
    static final int ACCEPT = 0;
    /** char. */
    static final int CHAR = 1;
    /** set. */
    static final int SET = 2;
    /** set, min, max: a run of code points. */
    static final int GREEDY = 3;
    static final int POSSESSIVE = 4;
    static final int LAZY = 5;
    /** target. */
    static final int JUMP = 6;
    /** target: goes on, and tries the target if that fails. */
    static final int FORK = 7;
    /** target: the same in the other order. */
    static final int FORK_LAZILY = 8;
    /** register: stores the position. */
    static final int MARK = 9;
    /** the group's register, the register of its mark. */
    static final int CAPTURE = 10;
    /** register: it counts the turns, and the next one holds the position at which the last turn began. */
    static final int START_LOOP = 11;
    static final int START_TURN = 12;
    /** exit, register, min, max, memo or -1: chooses between another turn and the exit. */
    static final int LOOP = 13;
    static final int LOOP_LAZILY = 14;
    /** symbol, flags: see {@link Anchors}. */
    static final int ANCHOR = 15;
    /** group, flags. */
    static final int BACK_REFERENCE = 16;
    /** exit, min length, max length, and then the nested part. */
    static final int ATOMIC = 17;
    static final int AHEAD = 18;
    static final int NOT_AHEAD = 19;
    static final int BEHIND = 20;
    static final int NOT_BEHIND = 21;
    /** the index of a {@link Node.Stretch}. */
    static final int STRETCH = 22;

    final int groupCount;
    /** What every match starts with, or null. */
    final CharSet first;
    /** Whether a match can start only where the text does. */
    final boolean isAnchored;
    final List<Node.Stretch> stretches = new ArrayList<>();
    int[] code = new int[16];
    CharSet[] sets = new CharSet[2];
    int registerCount;
    int memoCount;
    /** How many loops and nested parts are around the code being emitted. */
    int depth;
    private final boolean hasBackReferences;
    private int length;
    private int setCount;

    Program(Node tree, int groupCount, boolean hasBackReferences) {
        this.groupCount = groupCount;
        this.hasBackReferences = hasBackReferences;
        registerCount = 2 * groupCount + 2;
        tree.emit(this);
        emit(ACCEPT);
        isAnchored = tree.isAnchored();
        Union starts = new Union(0);
        first = tree.minLength > 0 && tree.addFirst(starts) ? new CharSet(starts) : null;
    }

    void emit(int... words) {
        if (length + words.length > code.length) {
            code = Arrays.copyOf(code, 2 * code.length);
        }
        for (int word : words) {
            code[length++] = word;
        }
    }

    /** Emits an operation whose first operand is a target, and gives that operand's index for {@link #land}. */
    int emitForward(int operation) {
        emit(operation, 0);
        return length - 1;
    }

    void land(int operand) {
        code[operand] = length;
    }

    int addSet(IntPredicate members) {
        if (setCount == sets.length) {
            sets = Arrays.copyOf(sets, 2 * setCount);
        }
        sets[setCount] = new CharSet(members);
        return setCount++;
    }

    int addRegisters(int count) {
        registerCount += count;
        return registerCount - count;
    }

    /** A number for a loop whose outcome depends on the position alone, or -1 if the one being emitted is not such. */
    int addMemo() {
        return depth == 0 && !hasBackReferences ? memoCount++ : -1;
    }
}
