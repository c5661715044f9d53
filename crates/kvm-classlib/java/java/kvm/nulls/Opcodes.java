package java.kvm.nulls;

/** The opcodes that this package names (JVMS 6.5), and what all of them take from the stack and give back. */
final class Opcodes {
    static final int ACONST_NULL = 1;
    static final int ICONST_M1 = 2;
    static final int ICONST_0 = 3;
    static final int ICONST_5 = 8;
    static final int BIPUSH = 16;
    static final int SIPUSH = 17;
    static final int ILOAD = 21;
    static final int ALOAD = 25;
    static final int ILOAD_0 = 26;
    static final int ALOAD_3 = 45;
    static final int IALOAD = 46;
    static final int AALOAD = 50;
    static final int SALOAD = 53;
    static final int ISTORE = 54;
    static final int ASTORE = 58;
    static final int ISTORE_0 = 59;
    static final int ASTORE_3 = 78;
    static final int IASTORE = 79;
    static final int SASTORE = 86;
    static final int DUP = 89;
    static final int DUP2_X2 = 94;
    static final int SWAP = 95;
    static final int IINC = 132;
    static final int IFEQ = 153;
    static final int GOTO = 167;
    static final int JSR = 168;
    static final int RET = 169;
    static final int TABLESWITCH = 170;
    static final int LOOKUPSWITCH = 171;
    static final int RETURN = 177;
    static final int GETSTATIC = 178;
    static final int PUTSTATIC = 179;
    static final int GETFIELD = 180;
    static final int PUTFIELD = 181;
    static final int INVOKEVIRTUAL = 182;
    static final int INVOKESPECIAL = 183;
    static final int INVOKESTATIC = 184;
    static final int INVOKEINTERFACE = 185;
    static final int INVOKEDYNAMIC = 186;
    static final int ARRAYLENGTH = 190;
    static final int ATHROW = 191;
    static final int CHECKCAST = 192;
    static final int MONITORENTER = 194;
    static final int MONITOREXIT = 195;
    static final int WIDE = 196;
    static final int MULTIANEWARRAY = 197;
    static final int IFNULL = 198;
    static final int IFNONNULL = 199;
    static final int GOTO_W = 200;
    static final int JSR_W = 201;

    /**
     * Three digits for each opcode: its length, the slots that it takes, and those that it gives. What depends on its operands is
     * left out. An instruction that only rearranges the stack, or checks its top, takes and gives nothing.
     */
    private static final String SHAPES = ""
            + "100 101 101 101 101 101 101 101 101 102 102 101 101 101 102 102 " // nop to dconst_1
            + "201 301 201 301 302 201 202 201 202 201 " // bipush to aload
            + "101 101 101 101 102 102 102 102 101 101 101 101 102 102 102 102 101 101 101 101 " // iload_0 to aload_3
            + "121 122 121 122 121 121 121 121 210 220 210 220 210 " // iaload to astore
            + "110 110 110 110 120 120 120 120 110 110 110 110 120 120 120 120 110 110 110 110 " // istore_0 to astore_3
            + "130 140 130 140 130 130 130 130 110 120 100 100 100 100 100 100 100 " // iastore to swap
            + "121 142 121 142 121 142 121 142 121 142 121 142 121 142 121 142 121 142 121 142 " // iadd to drem
            + "111 122 111 122 121 132 121 132 121 132 121 142 121 142 121 142 300 " // ineg to iinc
            + "112 111 112 121 121 122 111 112 112 121 122 121 111 111 111 141 121 121 141 141 " // i2l to dcmpg
            + "310 310 310 310 310 310 320 320 320 320 320 320 320 320 300 301 200 " // ifeq to ret
            + "010 010 110 120 110 120 110 100 300 300 310 310 310 310 300 510 500 " // tableswitch to invokedynamic
            + "301 211 311 111 110 300 311 110 110 000 401 310 310 500 501"; // new to jsr_w

    private Opcodes() {}

    static int length(int opcode) {
        return SHAPES.charAt(4 * opcode) - '0';
    }

    static int taken(int opcode) {
        return SHAPES.charAt(4 * opcode + 1) - '0';
    }

    static int given(int opcode) {
        return SHAPES.charAt(4 * opcode + 2) - '0';
    }

    static boolean isCall(int opcode) {
        return opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC;
    }
}
