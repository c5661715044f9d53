package java.kvm.nulls;

import static java.kvm.nulls.Opcodes.*;

import java.kvm.reflect.ClassFile;
import java.kvm.reflect.ConstantPool;
import java.kvm.reflect.Cursor;
import java.kvm.reflect.DeclaredMethod;

/** The {@code Code} attribute of a method that has been verified. An instruction is named by its offset, {@code at}. */
final class Bytecode {
    private static final int STATIC = 8;

    final String descriptor;
    final boolean isStatic;
    final int length;
    /** Where each exception handler begins. */
    final int[] handlers;
    private final ConstantPool pool;
    private final byte[] code;
    /** The attributes of the code. */
    private final Cursor attributes;

    Bytecode(Class<?> owner, String name, String descriptor) {
        ClassFile file = ClassFile.of(owner);
        DeclaredMethod method = name.equals("<clinit>") ? file.initializer : file.method(name, descriptor);
        this.descriptor = descriptor;
        isStatic = method == file.initializer || (method.flags & STATIC) != 0;
        pool = file.pool;
        Cursor in = method.attributes.find("Code");
        in.skip(4);
        length = in.u4();
        code = new byte[length];
        for (int i = 0; i < length; i++) {
            code[i] = (byte) in.u1();
        }
        handlers = new int[in.u2()];
        for (int i = 0; i < handlers.length; i++) {
            in.skip(4);
            handlers[i] = in.u2();
            in.skip(2);
        }
        attributes = in;
    }

    int s1(int at) {
        return code[at];
    }

    int u1(int at) {
        return code[at] & 0xFF;
    }

    int s2(int at) {
        return code[at] << 8 | u1(at + 1);
    }

    int u2(int at) {
        return s2(at) & 0xFFFF;
    }

    int s4(int at) {
        return s2(at) << 16 | u2(at + 2);
    }

    /** The opcode, or the one that {@code wide} modifies. Such a one as {@code aload_0} is given as {@code aload}. */
    int opcode(int at) {
        int opcode = u1(at);
        if (opcode >= ILOAD_0 && opcode <= ALOAD_3) {
            return ILOAD + (opcode - ILOAD_0) / 4;
        }
        if (opcode >= ISTORE_0 && opcode <= ASTORE_3) {
            return ISTORE + (opcode - ISTORE_0) / 4;
        }
        return opcode == WIDE ? u1(at + 1) : opcode;
    }

    /** The local of a load or a store. */
    int local(int at) {
        int opcode = u1(at);
        if (opcode == WIDE) {
            return u2(at + 2);
        }
        return Opcodes.length(opcode) == 2 ? u1(at + 1) : (opcode - (opcode < ISTORE ? ILOAD_0 : ISTORE_0)) % 4;
    }

    /** The offset of the next instruction. */
    int next(int at) {
        switch (u1(at)) {
            case WIDE:
                return at + (u1(at + 1) == IINC ? 6 : 4);
            case TABLESWITCH:
                return table(at) + 12 + 4 * (s4(table(at) + 8) - s4(table(at) + 4) + 1);
            case LOOKUPSWITCH:
                return table(at) + 8 + 8 * s4(table(at) + 4);
            default:
                return at + Opcodes.length(u1(at));
        }
    }

    /** Where the operands of a switch begin, after the padding. */
    static int table(int at) {
        return at + 4 & ~3;
    }

    /** These three are of the member that a field access or a call names. */
    String memberClass(int at) {
        return pool.className(reference(at) >>> 16);
    }

    String memberName(int at) {
        return pool.name(reference(at) & 0xFFFF);
    }

    String memberDescriptor(int at) {
        return pool.descriptor(reference(at) & 0xFFFF);
    }

    private int reference(int at) {
        int index = u2(at + 1);
        return pool.read(index, pool.tag(index)).u4();
    }

    /** The slots that an instruction takes. One that needs an object or an array has that lowest. */
    int taken(int at) {
        int opcode = opcode(at);
        int taken = Opcodes.taken(opcode);
        if (opcode == PUTSTATIC || opcode == PUTFIELD) {
            taken += slots(memberDescriptor(at).charAt(0));
        } else if (opcode == MULTIANEWARRAY) {
            taken += u1(at + 3);
        } else if (isCall(opcode)) {
            String called = memberDescriptor(at);
            for (int i = 1; called.charAt(i) != ')'; i = endOfType(called, i)) {
                taken += slots(called.charAt(i));
            }
        }
        return taken;
    }

    /** The slots of its result. */
    int given(int at) {
        int opcode = opcode(at);
        if (opcode != GETSTATIC && opcode != GETFIELD && !isCall(opcode)) {
            return Opcodes.given(opcode);
        }
        String type = memberDescriptor(at);
        int start = 0;
        if (isCall(opcode)) {
            for (start = 1; type.charAt(start) != ')'; ) {
                start = endOfType(type, start);
            }
            start++;
        }
        return slots(type.charAt(start));
    }

    /** Those of a type whose descriptor begins with {@code letter}. */
    static int slots(char letter) {
        return letter == 'V' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
    }

    static int endOfType(String descriptor, int start) {
        while (descriptor.charAt(start) == '[') {
            start++;
        }
        return (descriptor.charAt(start) == 'L' ? descriptor.indexOf(';', start) : start) + 1;
    }

    /** The name that a local has at an instruction, or null if the compiler has left it out. */
    String localName(int local, int at) {
        Cursor in = attributes.copy();
        for (int count = in.u2(); count > 0; count--) {
            boolean hasNames = pool.utf8(in.u2()).equals("LocalVariableTable");
            Cursor table = in.take(in.u4());
            for (int rows = hasNames ? table.u2() : 0; rows > 0; rows--) {
                int start = table.u2();
                int end = start + table.u2();
                int name = table.u2();
                table.skip(2);
                if (table.u2() == local && at >= start && at <= end) {
                    return pool.utf8(name);
                }
            }
        }
        return null;
    }
}
