package java.util.regex;

/** A part with a quantifier. */
final class Repetition extends Node {
    private final Node body;
    private final int min;
    private final int max;
    /** {@link Program#GREEDY}, {@link Program#LAZY}, or for a single code point {@link Program#POSSESSIVE}. */
    private final int operation;

    private Repetition(Node body, int min, int max, int operation) {
        this.body = body;
        this.min = min;
        this.max = max;
        this.operation = operation;
        minLength = saturate((long) body.minLength * min);
        maxLength = saturate((long) body.maxLength * max);
        hasObviousLength = body.hasObviousLength && (body.isDeterministic || max <= 1);
        isDeterministic = body.isDeterministic && min == max;
    }

    static Node of(Node body, int min, int max, int operation) {
        if (operation != Program.POSSESSIVE || body instanceof Single) {
            return new Repetition(body, min, max, operation);
        }
        return new Nested(Program.ATOMIC, new Repetition(new Nested(Program.ATOMIC, body), min, max, Program.GREEDY));
    }

    @Override
    void emit(Program program) {
        if (body instanceof Single) {
            program.emit(operation, program.addSet(((Single) body).members), min, max);
        } else if (min == 0 && max == 1) {
            int after = program.emitForward(operation == Program.GREEDY ? Program.FORK : Program.FORK_LAZILY);
            body.emit(program);
            program.land(after);
        } else {
            emitLoop(program);
        }
    }

    private void emitLoop(Program program) {
        int counter = program.addRegisters(2);
        program.emit(Program.START_LOOP, counter);
        int after = program.emitForward(operation == Program.GREEDY ? Program.LOOP : Program.LOOP_LAZILY);
        program.emit(counter, min, max, max == UNBOUNDED ? program.addMemo() : -1);
        program.emit(Program.START_TURN, counter);
        program.depth++;
        body.emit(program);
        program.depth--;
        program.emit(Program.JUMP, after - 1);
        program.land(after);
    }

    @Override
    boolean addFirst(Union first) {
        return body.addFirst(first);
    }
}
