package java.kvm.nulls;

import static java.kvm.nulls.Opcodes.*;

import java.kvm.Frames;

/** Says what an instruction could not do and what was null, in HotSpot's words (JEP 358). */
public final class NullMessage {
    /** The most fields and elements in a chain. */
    private static final int MOST_STEPS = 5;

    private final Bytecode code;
    private final Sources sources;
    private final StringBuilder text = new StringBuilder();

    private NullMessage(Bytecode code, int at) {
        this.code = code;
        sources = new Sources(code, at);
    }

    /** The message for a frame whose instruction has met null, or null if there is none. */
    public static String of(int frame) {
        if (!Frames.mayExplainNull(frame)) {
            return null;
        }
        Bytecode code = new Bytecode(Frames.classOf(frame), Frames.methodOf(frame), Frames.descriptorOf(frame));
        int at = Math.max(0, Frames.bytecodeOf(frame));
        String action = action(code, at);
        return action == null ? null : new NullMessage(code, at).explain(action, at);
    }

    /** Null for an instruction that only fails in what it calls. */
    private static String action(Bytecode code, int at) {
        int opcode = code.opcode(at);
        if (opcode >= IALOAD && opcode <= SALOAD) {
            return "load from " + elements(opcode - IALOAD) + " array";
        }
        if (opcode >= IASTORE && opcode <= SASTORE) {
            return "store to " + elements(opcode - IASTORE) + " array";
        }
        switch (opcode) {
            case GETFIELD:
                return "read field \"" + code.memberName(at) + '"';
            case PUTFIELD:
                return "assign field \"" + code.memberName(at) + '"';
            case INVOKEVIRTUAL:
            case INVOKESPECIAL:
            case INVOKEINTERFACE:
                return code.memberName(at).equals("<init>") ? null : "invoke \"" + method(code, at) + '"';
            case ARRAYLENGTH:
                return "read the array length";
            case ATHROW:
                return "throw exception";
            case MONITORENTER:
                return "enter synchronized block";
            case MONITOREXIT:
                return "exit synchronized block";
            default:
                return null;
        }
    }

    private static String elements(int index) {
        return new String[] {"int", "long", "float", "double", "object", "byte/boolean", "char", "short"}[index];
    }

    private String explain(String action, int at) {
        text.append("Cannot ").append(action);
        int depth = code.taken(at) - 1;
        int source = sources.of(at, depth);
        if (source != Sources.UNKNOWN) {
            int opcode = code.opcode(source);
            text.append(isCall(opcode) && opcode != INVOKEDYNAMIC ? " because the return value of \"" : " because \"");
            if (describe(at, depth, MOST_STEPS)) {
                text.append("\" is null");
            }
        }
        return text.toString();
    }

    /** Writes the expression for a slot of the stack before the instruction at {@code user}, if it can. */
    private boolean describe(int user, int depth, int steps) {
        int at = sources.of(user, depth);
        if (steps == 0 || at == Sources.UNKNOWN) {
            return false;
        }
        int opcode = code.opcode(at);
        if (opcode == IALOAD || opcode == AALOAD) {
            if (!describe(at, 1, steps - 1)) {
                text.append("<array>");
            }
            text.append('[');
            if (!describe(at, 0, steps)) {
                text.append("...");
            }
            text.append(']');
        } else if (opcode == GETFIELD) {
            if (describe(at, 0, steps - 1)) {
                text.append('.');
            }
            text.append(code.memberName(at));
        } else if (opcode == ILOAD || opcode == ALOAD) {
            text.append(local(at, sources.isUnwritten(user, code.local(at))));
        } else {
            String value = value(at, opcode);
            text.append(value == null ? "" : value);
            return value != null;
        }
        return true;
    }

    /** What an instruction gives that needs nothing else described, or null. */
    private String value(int at, int opcode) {
        switch (opcode) {
            case ACONST_NULL:
                return "null";
            case BIPUSH:
                return Integer.toString(code.s1(at + 1));
            case SIPUSH:
                return Integer.toString(code.s2(at + 1));
            case GETSTATIC:
                return owner(code, at) + '.' + code.memberName(at);
            case INVOKEVIRTUAL:
            case INVOKESPECIAL:
            case INVOKESTATIC:
            case INVOKEINTERFACE:
                return method(code, at);
            default:
                return opcode >= ICONST_M1 && opcode <= ICONST_5 ? Integer.toString(opcode - ICONST_0) : null;
        }
    }

    private String local(int at, boolean isUnwritten) {
        int local = code.local(at);
        String name = code.localName(local, at);
        if (name != null) {
            return name;
        }
        if (isUnwritten && local == 0 && !code.isStatic) {
            return "this";
        }
        String descriptor = code.descriptor;
        int slot = code.isStatic ? 0 : 1;
        for (int i = 1, number = 1; isUnwritten && descriptor.charAt(i) != ')'; number++) {
            if (slot == local) {
                return "<parameter" + number + '>';
            }
            slot += Bytecode.slots(descriptor.charAt(i));
            i = Bytecode.endOfType(descriptor, i);
        }
        return "<local" + local + '>';
    }

    private static String owner(Bytecode code, int at) {
        String name = code.memberClass(at).replace('/', '.');
        return name.equals("java.lang.Object") || name.equals("java.lang.String") ? shortened(name) : name;
    }

    /** A parameter's class loses its package even if its name only begins with one of these. */
    private static String shortened(String name) {
        boolean isFamiliar = name.startsWith("java.lang.Object") || name.startsWith("java.lang.String");
        return isFamiliar ? name.substring("java.lang.".length()) : name;
    }

    private static String method(Bytecode code, int at) {
        StringBuilder text = new StringBuilder(owner(code, at)).append('.').append(code.memberName(at)).append('(');
        String descriptor = code.memberDescriptor(at);
        for (int start = 1, end; descriptor.charAt(start) != ')'; start = end) {
            end = Bytecode.endOfType(descriptor, start);
            int element = start;
            while (descriptor.charAt(element) == '[') {
                element++;
            }
            text.append(start == 1 ? "" : ", ").append(typeName(descriptor.substring(element, end)));
            for (int i = start; i < element; i++) {
                text.append("[]");
            }
        }
        return text.append(')').toString();
    }

    private static String typeName(String descriptor) {
        if (descriptor.length() > 1) {
            return shortened(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
        }
        String[] names = {"boolean", "byte", "char", "short", "int", "long", "float", "double"};
        return names["ZBCSIJFD".indexOf(descriptor)];
    }
}
