package java.util.regex;

import java.util.List;
import java.util.function.IntPredicate;

/** A part of an expression. */
abstract class Node {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    /** The fewest and the most code points that it matches. */
    int minLength;
    int maxLength;
    /** Whether it may be looked for behind the position. */
    boolean hasObviousLength = true;
    /** Whether it can match in only one way at a position. */
    boolean isDeterministic = true;

    abstract void emit(Program program);

    /** Adds the code points that a match which is not empty can start with. Gives false if they are not known. */
    boolean addFirst(Union first) {
        return false;
    }

    /** Whether it begins by requiring the start of the text. */
    boolean isAnchored() {
        return false;
    }

    static int saturate(long length) {
        return (int) Math.min(length, UNBOUNDED);
    }

    final void append(Node part) {
        minLength = saturate((long) minLength + part.minLength);
        maxLength = saturate((long) maxLength + part.maxLength);
        hasObviousLength &= part.hasObviousLength;
        isDeterministic &= part.isDeterministic;
    }

    /** One code point out of a set. */
    static final class Single extends Node {
        final IntPredicate members;
        /** The only member, if that is one char, or else -1. */
        private int only = -1;

        Single(IntPredicate members) {
            this.members = members;
            minLength = maxLength = 1;
        }

        static Single literal(int codePoint, int flags) {
            int folded = Union.fold(codePoint, flags);
            Single literal = new Single(c -> Union.fold(c, flags) == folded);
            if ((flags & Pattern.CASE_INSENSITIVE) == 0 && codePoint < Character.MIN_SURROGATE) {
                literal.only = codePoint;
            }
            return literal;
        }

        @Override
        void emit(Program program) {
            program.emit(only >= 0 ? Program.CHAR : Program.SET, only >= 0 ? only : program.addSet(members));
        }

        @Override
        boolean addFirst(Union first) {
            first.add(members);
            return true;
        }
    }

    /** One or more code points that are taken together, in only one way. */
    abstract static class Stretch extends Node {
        Stretch() {
            minLength = 1;
            maxLength = UNBOUNDED;
        }

        /** Where it ends if it starts at {@code at}, which is before {@code limit}, or -1. */
        abstract int end(char[] text, int at, int limit);

        @Override
        void emit(Program program) {
            program.emit(Program.STRETCH, program.stretches.size());
            program.stretches.add(this);
        }
    }

    static final class Sequence extends Node {
        private final List<Node> parts;

        Sequence(List<Node> parts) {
            this.parts = parts;
            for (Node part : parts) {
                append(part);
            }
        }

        @Override
        void emit(Program program) {
            for (Node part : parts) {
                part.emit(program);
            }
        }

        @Override
        boolean isAnchored() {
            return !parts.isEmpty() && parts.get(0).isAnchored();
        }

        @Override
        boolean addFirst(Union first) {
            for (Node part : parts) {
                if (!part.addFirst(first)) {
                    return false;
                }
                if (part.minLength > 0) {
                    break;
                }
            }
            return true;
        }
    }

    static final class Choice extends Node {
        private final List<Node> choices;

        Choice(List<Node> choices) {
            this.choices = choices;
            minLength = UNBOUNDED;
            isDeterministic = false;
            for (Node choice : choices) {
                minLength = Math.min(minLength, choice.minLength);
                maxLength = Math.max(maxLength, choice.maxLength);
                hasObviousLength &= choice.hasObviousLength;
            }
        }

        @Override
        void emit(Program program) {
            int[] exits = new int[choices.size() - 1];
            for (int i = 0; i < exits.length; i++) {
                int next = program.emitForward(Program.FORK);
                choices.get(i).emit(program);
                exits[i] = program.emitForward(Program.JUMP);
                program.land(next);
            }
            choices.get(exits.length).emit(program);
            for (int exit : exits) {
                program.land(exit);
            }
        }

        @Override
        boolean addFirst(Union first) {
            for (Node choice : choices) {
                if (!choice.addFirst(first)) {
                    return false;
                }
            }
            return true;
        }
    }

    static final class Capture extends Node {
        private final int number;
        private final Node body;

        Capture(int number, Node body) {
            this.number = number;
            this.body = body;
            append(body);
        }

        @Override
        void emit(Program program) {
            // The group keeps its last bounds until it closes again, since its own body may refer to them.
            int start = program.addRegisters(1);
            program.emit(Program.MARK, start);
            body.emit(program);
            program.emit(Program.CAPTURE, 2 * number, start);
        }

        @Override
        boolean addFirst(Union first) {
            return body.addFirst(first);
        }
    }

    static final class Anchor extends Node {
        private final int symbol;
        private final int flags;

        Anchor(int symbol, int flags) {
            this.symbol = symbol;
            this.flags = flags;
        }

        @Override
        void emit(Program program) {
            program.emit(Program.ANCHOR, symbol, flags);
        }

        @Override
        boolean addFirst(Union first) {
            return symbol != 'Z';
        }

        @Override
        boolean isAnchored() {
            return symbol == 'A';
        }
    }

    static final class BackReference extends Node {
        private final int number;
        private final int flags;

        BackReference(int number, int flags) {
            this.number = number;
            this.flags = flags;
            maxLength = UNBOUNDED;
            hasObviousLength = isDeterministic = false;
        }

        @Override
        void emit(Program program) {
            program.emit(Program.BACK_REFERENCE, number, flags);
        }
    }

    /** A look ahead, a look behind or an atomic group: the first match of its body is final. */
    static final class Nested extends Node {
        private final int operation;
        private final Node body;

        Nested(int operation, Node body) {
            this.operation = operation;
            this.body = body;
            if (operation == Program.ATOMIC) {
                append(body);
            }
        }

        @Override
        void emit(Program program) {
            int after = program.emitForward(operation);
            program.emit(body.minLength, body.maxLength);
            program.depth++;
            body.emit(program);
            program.depth--;
            program.emit(Program.ACCEPT);
            program.land(after);
        }

        @Override
        boolean addFirst(Union first) {
            return operation == Program.ATOMIC && body.addFirst(first);
        }
    }
}
