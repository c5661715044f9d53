package java.kvm;

import java.kvm.ClassWriter.Bytes;

/** One method of a {@link ClassWriter}. Its code has no branches, so the depth of the stack is counted as it is written. */
public final class CodeWriter {
    public static final int GETSTATIC = 178;
    public static final int PUTSTATIC = 179;
    public static final int GETFIELD = 180;
    public static final int PUTFIELD = 181;
    public static final int INVOKEVIRTUAL = 182;
    public static final int INVOKESPECIAL = 183;
    public static final int INVOKESTATIC = 184;
    public static final int INVOKEINTERFACE = 185;

    private final ClassWriter owner;
    private final int access;
    private final String name;
    private final String descriptor;
    private final String[] exceptions;
    private final Bytes code = new Bytes();
    private final Bytes handlers = new Bytes();
    private int depth;
    private int maxDepth;
    private int locals;

    CodeWriter(ClassWriter owner, int access, String name, String descriptor, String[] exceptions) {
        this.owner = owner;
        this.access = access;
        this.name = name;
        this.descriptor = descriptor;
        this.exceptions = exceptions;
        locals = parameterSlots(descriptor) + ((access & ClassWriter.STATIC) == 0 ? 1 : 0);
    }

    /** An instruction without operands, which leaves the stack deeper by {@code growth} slots. */
    public CodeWriter op(int opcode, int growth) {
        code.u1(opcode);
        depth += growth;
        maxDepth = Math.max(maxDepth, depth);
        return this;
    }

    public CodeWriter pushNull() {
        return op(1, 1);
    }

    public CodeWriter push(int value) {
        return value == (short) value ? op(17, 1).operand(value & 0xFFFF)
            : op(19, 1).operand(owner.entry(ClassWriter.INTEGER, value));
    }

    public CodeWriter push(String value) {
        return op(19, 1).operand(owner.named(ClassWriter.STRING, value));
    }

    public CodeWriter pushClass(Class<?> type) {
        if (type.isPrimitive()) {
            return field(GETSTATIC, ClassWriter.nameOf(ClassWriter.boxOf(type)), "TYPE", "Ljava/lang/Class;");
        }
        return op(19, 1).operand(owner.named(ClassWriter.CLASS, ClassWriter.nameOf(type)));
    }

    public CodeWriter loadThis() {
        return load(Object.class, 0);
    }

    public CodeWriter load(Class<?> type, int slot) {
        return local(21, type, slot, ClassWriter.slotsOf(type));
    }

    public CodeWriter store(Class<?> type, int slot) {
        return local(54, type, slot, -ClassWriter.slotsOf(type));
    }

    public CodeWriter dup() {
        return op(89, 1);
    }

    public CodeWriter swap() {
        return op(95, 0);
    }

    public CodeWriter addInts() {
        return op(96, -1);
    }

    /** Drops a value of the type, or nothing for void. */
    public CodeWriter pop(Class<?> type) {
        int slots = ClassWriter.slotsOf(type);
        return slots == 0 ? this : op(86 + slots, -slots);
    }

    public CodeWriter newInstance(String type) {
        return op(187, 1).operand(owner.named(ClassWriter.CLASS, type));
    }

    /** Makes an array of references, whose length is on the stack. */
    public CodeWriter newArray(String component) {
        return op(189, 0).operand(owner.named(ClassWriter.CLASS, component));
    }

    public CodeWriter loadElement() {
        return op(50, -1);
    }

    public CodeWriter storeElement() {
        return op(83, -3);
    }

    /** Makes an {@code Object[]} of the local variables from {@code slot} on, which have these types. */
    public CodeWriter boxAll(Class<?>[] types, int slot) {
        push(types.length).newArray("java/lang/Object");
        for (int i = 0; i < types.length; slot += ClassWriter.slotsOf(types[i++])) {
            dup().push(i).load(types[i], slot).box(types[i]).storeElement();
        }
        return this;
    }

    public CodeWriter cast(String type) {
        return op(192, 0).operand(owner.named(ClassWriter.CLASS, type));
    }

    /** Turns a value of the type into an Object: its box, itself, or null for void. */
    public CodeWriter box(Class<?> type) {
        if (!type.isPrimitive()) {
            return this;
        }
        String box = ClassWriter.nameOf(ClassWriter.boxOf(type));
        return type == void.class ? pushNull()
            : invoke(INVOKESTATIC, box, "valueOf", "(" + ClassWriter.letterOf(type) + ")L" + box + ";");
    }

    /** Turns an Object into a value of the type: casts it, or casts it to just that box and opens it, or drops it. */
    public CodeWriter unbox(Class<?> type) {
        if (type == void.class) {
            return pop(Object.class);
        }
        if (!type.isPrimitive()) {
            return type == Object.class ? this : cast(ClassWriter.nameOf(type));
        }
        String box = ClassWriter.nameOf(ClassWriter.boxOf(type));
        return cast(box).invoke(INVOKEVIRTUAL, box, type.getName() + "Value", "()" + ClassWriter.letterOf(type));
    }

    /** Widens a primitive value. Both types may be the same. */
    public CodeWriter widen(Class<?> from, Class<?> to) {
        int source = kindOf(from);
        int target = kindOf(to);
        // From i2l on, each kind has an instruction for each of the other three.
        return source == target ? this : op(132 + 3 * source + target, ClassWriter.slotsOf(to) - ClassWriter.slotsOf(from));
    }

    public CodeWriter field(int opcode, String holder, String name, String descriptor) {
        int slots = slotsOf(descriptor.charAt(0));
        int growth = (opcode == GETSTATIC || opcode == GETFIELD ? slots : -slots) - (opcode >= GETFIELD ? 1 : 0);
        return op(opcode, growth).operand(owner.member(ClassWriter.FIELD, holder, name, descriptor));
    }

    public CodeWriter invoke(int opcode, String holder, String name, String descriptor) {
        return invoke(opcode, holder, name, descriptor, opcode == INVOKEINTERFACE);
    }

    /** A static or special call of an interface's method needs version 52. */
    public CodeWriter invoke(int opcode, String holder, String name, String descriptor, boolean isInterface) {
        int taken = parameterSlots(descriptor) + (opcode == INVOKESTATIC ? 0 : 1);
        op(opcode, slotsOf(descriptor.charAt(parametersEnd(descriptor) + 1)) - taken);
        operand(owner.member(isInterface ? ClassWriter.INTERFACE_METHOD : ClassWriter.METHOD, holder, name, descriptor));
        return opcode == INVOKEINTERFACE ? operand(taken << 8) : this;
    }

    public CodeWriter returnValue(Class<?> type) {
        return op(type == void.class ? 177 : 172 + kindOf(type), -ClassWriter.slotsOf(type));
    }

    public CodeWriter throwIt() {
        return op(191, -1);
    }

    /** The offset of the next instruction. */
    public int position() {
        return code.length;
    }

    /** Starts a handler here, for what the code from {@code start} up to {@code end} throws. A null type catches all. */
    public CodeWriter handler(int start, int end, String type) {
        handlers.u2(start).u2(end).u2(code.length).u2(type == null ? 0 : owner.named(ClassWriter.CLASS, type));
        depth = 1;
        maxDepth = Math.max(maxDepth, depth);
        return this;
    }

    void writeTo(Bytes out) {
        out.u2(access).u2(owner.text(name)).u2(owner.text(descriptor)).u2(exceptions.length == 0 ? 1 : 2);
        out.u2(owner.text("Code")).u4(12 + code.length + handlers.length).u2(maxDepth).u2(locals);
        out.u2(0).u2(code.length).add(code).u2(handlers.length / 8).add(handlers).u2(0);
        if (exceptions.length != 0) {
            out.u2(owner.text("Exceptions")).u4(2 + 2 * exceptions.length).u2(exceptions.length);
            for (String exception : exceptions) {
                out.u2(owner.named(ClassWriter.CLASS, exception));
            }
        }
    }

    private CodeWriter operand(int value) {
        code.u2(value);
        return this;
    }

    private CodeWriter local(int firstOpcode, Class<?> type, int slot, int growth) {
        locals = Math.max(locals, slot + ClassWriter.slotsOf(type));
        if (slot > 0xFF) {
            return op(196, 0).op(firstOpcode + kindOf(type), growth).operand(slot);
        }
        op(firstOpcode + kindOf(type), growth).code.u1(slot);
        return this;
    }

    /** Instructions that differ only by type come in this order. */
    private static int kindOf(Class<?> type) {
        return Math.max(0, "IJFDL".indexOf(ClassWriter.letterOf(type)));
    }

    private static int slotsOf(char letter) {
        return letter == 'V' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
    }

    private static int parameterSlots(String descriptor) {
        int slots = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at = typeEnd(descriptor, at)) {
            slots += slotsOf(descriptor.charAt(at));
        }
        return slots;
    }

    /** A class's name may have a parenthesis in it, so this is not a search. */
    private static int parametersEnd(String descriptor) {
        int at = 1;
        while (descriptor.charAt(at) != ')') {
            at = typeEnd(descriptor, at);
        }
        return at;
    }

    private static int typeEnd(String descriptor, int at) {
        while (descriptor.charAt(at) == '[') {
            at++;
        }
        return descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) + 1 : at + 1;
    }
}
