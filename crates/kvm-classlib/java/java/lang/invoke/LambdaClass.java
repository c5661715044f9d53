package java.lang.invoke;

import static java.kvm.ClassWriter.descriptorOf;
import static java.kvm.ClassWriter.nameOf;

import java.io.Serializable;
import java.kvm.ClassWriter;
import java.kvm.CodeWriter;
import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.invoke.MemberStub;
import java.kvm.reflect.Access;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredMember;
import java.lang.reflect.Modifier;
import java.util.ArrayList;

/** Writes and defines the class of a lambda. It is an ordinary hidden nestmate of the caller, so the VM checks all that it does. */
final class LambdaClass {
    private static final int VERSION = 52;
    private static final String HANDLE = "java/lang/invoke/MethodHandle";
    private static final String HANDLE_FIELD = "implementation";

    private final LambdaShape shape;
    private final Class<?> host;
    private final Class<?>[] captured;
    private final DirectHandle target;
    private final String name;
    private final ClassWriter writer;
    /** Whether no instruction of the new class could make the call, so that it goes through the handle. */
    private final boolean keepsHandle;

    LambdaClass(LambdaShape shape) throws LambdaConversionException {
        shape.check();
        this.shape = shape;
        host = shape.caller.lookupClass();
        captured = shape.factoryType.parameters;
        target = shape.implementation.handle;
        DeclaredMember method = target.member;
        keepsHandle = Members.isHidden(method.owner)
            || Modifier.isProtected(method.flags) && !Access.inSamePackage(host, method.owner)
            || target.kind == MethodHandleInfo.REF_invokeSpecial && !Modifier.isPrivate(method.flags);
        ArrayList<String> interfaces = new ArrayList<>();
        for (Class<?> type : shape.interfaces) {
            interfaces.add(nameOf(type));
        }
        if (shape.isSerializable && !inheritsSerializable()) {
            interfaces.add("java/io/Serializable");
        }
        name = Definer.nameBeside(host, "$$Lambda");
        writer = new ClassWriter(VERSION, ClassWriter.FINAL | ClassWriter.SUPER | ClassWriter.SYNTHETIC, name, "java/lang/Object",
            interfaces.toArray(new String[0]));
    }

    private boolean inheritsSerializable() {
        for (Class<?> type : shape.interfaces) {
            if (Serializable.class.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    CallSite link() throws LambdaConversionException {
        writeFields();
        for (MethodType type : shape.methodTypes) {
            writeMethod(type);
        }
        if (shape.isSerializable) {
            writeReplacement();
        } else if (inheritsSerializable()) {
            writeRefusal("writeObject", "(Ljava/io/ObjectOutputStream;)V");
            writeRefusal("readObject", "(Ljava/io/ObjectInputStream;)V");
        }
        Class<?> defined = Definer.defineHidden(host, writer.toBytes(), Namespace.NESTMATE);
        if (keepsHandle) {
            ClassFile.of(defined).fields[captured.length].set(null, target.asType(handleType()));
        }
        MethodType factoryType = shape.factoryType;
        try {
            MethodHandle constructor = MethodHandles.lookupOf(defined).findConstructor(defined, factoryType.changeReturnType(void.class));
            MethodHandle factory = constructor.asType(factoryType);
            return new ConstantCallSite(captured.length > 0 ? factory : Leaves.constant(factoryType, factory.call(null, 0)));
        } catch (Error error) {
            throw error;
        } catch (Throwable thrown) {
            throw new LambdaConversionException("Exception instantiating lambda object", thrown);
        }
    }

    /** The receiver's class may be hidden, and so have no name. */
    private MethodType handleType() {
        return target.type.erase();
    }

    private void writeFields() {
        CodeWriter code = writer.method(ClassWriter.PRIVATE, "<init>", descriptorOf(void.class, captured));
        code.loadThis().invoke(CodeWriter.INVOKESPECIAL, "java/lang/Object", "<init>", "()V");
        for (int i = 0, slot = 1; i < captured.length; slot += ClassWriter.slotsOf(captured[i++])) {
            writer.field(ClassWriter.PRIVATE | ClassWriter.FINAL, fieldName(i), descriptorOf(captured[i]));
            code.loadThis().load(captured[i], slot).field(CodeWriter.PUTFIELD, name, fieldName(i), descriptorOf(captured[i]));
        }
        code.returnValue(void.class);
        if (keepsHandle) {
            writer.field(ClassWriter.PRIVATE | ClassWriter.STATIC, HANDLE_FIELD, "L" + HANDLE + ";");
        }
    }

    private static String fieldName(int index) {
        return "arg$" + (index + 1);
    }

    private CodeWriter loadCaptured(CodeWriter code, int index) {
        return code.loadThis().field(CodeWriter.GETFIELD, name, fieldName(index), descriptorOf(captured[index]));
    }

    private void writeMethod(MethodType type) {
        int access = ClassWriter.PUBLIC | (type == shape.interfaceType ? 0 : ClassWriter.BRIDGE);
        CodeWriter code = writer.method(access, shape.name, descriptorOf(type.result, type.parameters));
        DeclaredMember method = target.member;
        MethodType called = keepsHandle ? handleType() : target.type;
        if (keepsHandle) {
            code.field(CodeWriter.GETSTATIC, name, HANDLE_FIELD, "L" + HANDLE + ";");
        } else if (target.kind == MethodHandleInfo.REF_newInvokeSpecial) {
            code.newInstance(nameOf(method.owner)).dup();
        }
        for (int i = 0; i < captured.length; i++) {
            loadCaptured(code, i);
        }
        for (int i = 0, slot = 1; i < type.parameters.length; slot += ClassWriter.slotsOf(type.parameters[i++])) {
            code.load(type.parameters[i], slot);
            convert(code, type.parameters[i], shape.dynamicType.parameters[i]);
            convert(code, shape.dynamicType.parameters[i], called.parameters[captured.length + i]);
        }
        if (keepsHandle) {
            code.invoke(CodeWriter.INVOKEVIRTUAL, HANDLE, "invokeExact", descriptorOf(called.result, called.parameters));
        } else {
            // A nestmate calls a private method as if it were virtual.
            int opcode = target.kind != MethodHandleInfo.REF_invokeSpecial ? MemberStub.opcodeOf(target.kind)
                : method.owner.isInterface() ? CodeWriter.INVOKEINTERFACE : CodeWriter.INVOKEVIRTUAL;
            code.invoke(opcode, nameOf(method.owner), method.name, method.descriptor, method.owner.isInterface());
        }
        if (type.resultKind != 'V') {
            convert(code, called.result, type.result);
        }
        code.returnValue(type.result);
    }

    private static void convert(CodeWriter code, Class<?> from, Class<?> to) {
        if (to.isAssignableFrom(from)) {
            return;
        }
        Class<?> held = Values.primitiveOf(from);
        if (!to.isPrimitive()) {
            code.box(from).unbox(to);
        } else if (held.isPrimitive()) {
            (held == from ? code : code.unbox(held)).widen(held, to);
        } else if (to == boolean.class || to == char.class) {
            code.unbox(to);
        } else {
            code.cast("java/lang/Number").invoke(CodeWriter.INVOKEVIRTUAL, "java/lang/Number", to + "Value", "()" + descriptorOf(to));
        }
    }

    private void writeReplacement() {
        String form = "java/lang/invoke/SerializedLambda";
        String text = "Ljava/lang/String;";
        CodeWriter code = writer.method(ClassWriter.PRIVATE | ClassWriter.FINAL, "writeReplace", "()Ljava/lang/Object;");
        code.newInstance(form).dup().pushClass(host).push(nameOf(shape.factoryType.result)).push(shape.name)
            .push(shape.interfaceType.descriptorString()).push(target.kind).push(nameOf(target.member.owner))
            .push(target.member.name).push(target.member.descriptor).push(shape.dynamicType.descriptorString())
            .push(captured.length).newArray("java/lang/Object");
        for (int i = 0; i < captured.length; i++) {
            loadCaptured(code.dup().push(i), i).box(captured[i]).storeElement();
        }
        code.invoke(CodeWriter.INVOKESPECIAL, form, "<init>",
            "(Ljava/lang/Class;" + text.repeat(3) + "I" + text.repeat(4) + "[Ljava/lang/Object;)V").returnValue(Object.class);
    }

    private void writeRefusal(String method, String descriptor) {
        String refusal = "java/io/NotSerializableException";
        writer.method(ClassWriter.PRIVATE | ClassWriter.FINAL, method, descriptor, refusal).newInstance(refusal).dup()
            .push("Non-serializable lambda").invoke(CodeWriter.INVOKESPECIAL, refusal, "<init>", "(Ljava/lang/String;)V").throwIt();
    }
}
