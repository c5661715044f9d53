package java.kvm.invoke;

import java.kvm.ClassWriter;
import java.kvm.CodeWriter;
import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.reflect.DeclaredMember;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;

/** A class that uses one member with an ordinary instruction, which is faster than {@link Members}. */
public abstract class MemberStub {
    private static final String OWN_NAME = "java/kvm/invoke/MemberStub";
    private static final int VERSION = 52;

    protected MemberStub() {}

    /** The receiver, if there is one, and the boxed arguments start at {@code at}. */
    public abstract Object call(Object[] arguments, int at) throws Throwable;

    /**
     * Defines one, with no check of access. The owner must have a name.
     *
     * @param kind that of a handle, other than {@code REF_invokeSpecial}
     * @param type that of the handle, with the member's owner for a receiver
     */
    public static MemberStub define(DeclaredMember member, int kind, MethodType type) {
        String owner = ClassWriter.nameOf(member.owner);
        ClassWriter stub = new ClassWriter(VERSION, ClassWriter.FINAL | ClassWriter.SYNTHETIC, owner + "$$Handle", OWN_NAME);
        CodeWriter code = stub.method(ClassWriter.PUBLIC, "call", "([Ljava/lang/Object;I)Ljava/lang/Object;");
        if (kind == MethodHandleInfo.REF_newInvokeSpecial) {
            code.newInstance(owner).dup();
        }
        for (int i = 0; i < type.parameterCount(); i++) {
            code.load(Object.class, 1).load(int.class, 2);
            if (i > 0) {
                code.push(i).addInts();
            }
            // As in bytecode, any object may pass for an interface.
            code.loadElement().unbox(type.parameterType(i).isInterface() ? Object.class : type.parameterType(i));
        }
        if (kind <= MethodHandleInfo.REF_putStatic) {
            code.field(opcodeOf(kind), owner, member.name, member.descriptor);
        } else {
            code.invoke(opcodeOf(kind), owner, member.name, member.descriptor, member.owner.isInterface());
        }
        code.box(type.returnType()).returnValue(Object.class);
        return (MemberStub) Members.allocate(Namespace.defineHidden(member.owner, stub.toBytes(), Namespace.STUB));
    }

    /** The instruction that does what a handle of this kind does. */
    public static int opcodeOf(int kind) {
        switch (kind) {
            case MethodHandleInfo.REF_getField: return CodeWriter.GETFIELD;
            case MethodHandleInfo.REF_getStatic: return CodeWriter.GETSTATIC;
            case MethodHandleInfo.REF_putField: return CodeWriter.PUTFIELD;
            case MethodHandleInfo.REF_putStatic: return CodeWriter.PUTSTATIC;
            case MethodHandleInfo.REF_invokeVirtual: return CodeWriter.INVOKEVIRTUAL;
            case MethodHandleInfo.REF_invokeStatic: return CodeWriter.INVOKESTATIC;
            case MethodHandleInfo.REF_invokeInterface: return CodeWriter.INVOKEINTERFACE;
            default: return CodeWriter.INVOKESPECIAL;
        }
    }
}
