package java.lang.invoke;

/** What an access mode does, apart from its ordering. */
enum Operation {
    GET(0), SET(1), COMPARE_AND_SET(2), COMPARE_AND_EXCHANGE(2), SWAP(1), ADD(1), OR(1), AND(1), XOR(1);

    /** How many values of the variable's type follow the coordinates. */
    final int operands;

    Operation(int operands) {
        this.operands = operands;
    }

    boolean returnsValue() {
        return this != SET && this != COMPARE_AND_SET;
    }

    MethodType typeFor(MethodType readType) {
        MethodType type = readType.appendParameterTypes(MethodType.repeat(readType.result, operands));
        return returnsValue() ? type : type.changeReturnType(this == SET ? void.class : boolean.class);
    }

    /** Whether it has a meaning for a variable of this kind. */
    boolean suits(char kind) {
        if (this == ADD) {
            return kind != 'L' && kind != 'Z';
        }
        return this != OR && this != AND && this != XOR || kind != 'L' && kind != 'F' && kind != 'D';
    }

    /** The bits that an update stores, which may be wider than the variable. */
    long apply(char kind, long old, long operand) {
        if (this != ADD) {
            return this == SWAP ? operand : this == OR ? old | operand : this == AND ? old & operand : old ^ operand;
        }
        if (kind == 'F') {
            return Float.floatToRawIntBits(Float.intBitsToFloat((int) old) + Float.intBitsToFloat((int) operand));
        }
        return kind == 'D' ? Double.doubleToRawLongBits(Double.longBitsToDouble(old) + Double.longBitsToDouble(operand)) : old + operand;
    }
}
