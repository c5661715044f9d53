package java.kvm.serial;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.security.Digest;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** The version of a class that states none, as section 4.6 of the specification computes it. */
final class DefaultUid {
    private DefaultUid() {}

    static long of(Class<?> type, String name) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            describe(type, name, new DataOutputStream(bytes));
        } catch (IOException impossible) {
            throw new InternalError(impossible);
        }
        byte[] digest = Digest.SHA1.of(bytes.toByteArray());
        long uid = 0;
        for (int i = 7; i >= 0; i--) {
            uid = uid << 8 | digest[i] & 0xFF;
        }
        return uid;
    }

    private static void describe(Class<?> type, String name, DataOutputStream out) throws IOException {
        int modifiers = type.getModifiers() & (Modifier.PUBLIC | Modifier.FINAL | Modifier.INTERFACE | Modifier.ABSTRACT);
        if (type.isInterface() && ClassFile.of(type).methods.length == 0) {
            modifiers &= ~Modifier.ABSTRACT;
        }
        out.writeUTF(name);
        out.writeInt(modifiers);
        if (type.isArray()) {
            return;
        }
        Class<?>[] interfaces = type.getInterfaces();
        Arrays.sort(interfaces, (a, b) -> a.getName().compareTo(b.getName()));
        for (Class<?> each : interfaces) {
            out.writeUTF(each.getName());
        }
        ClassFile file = ClassFile.of(type);
        DeclaredField[] fields = file.fields.clone();
        Arrays.sort(fields, (a, b) -> a.name.compareTo(b.name));
        for (DeclaredField field : fields) {
            if (!Modifier.isPrivate(field.flags) || (field.flags & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                describeMember(field.name, field.flags & Modifier.fieldModifiers(), field.descriptor, out);
            }
        }
        if (file.hasInitializer) {
            describeMember("<clinit>", Modifier.STATIC, "()V", out);
        }
        describeMethods(file.constructors.clone(), out);
        describeMethods(file.methods.clone(), out);
    }

    private static void describeMethods(DeclaredMethod[] methods, DataOutputStream out) throws IOException {
        Arrays.sort(methods, (a, b) -> a.name.equals(b.name) ? a.descriptor.compareTo(b.descriptor) : a.name.compareTo(b.name));
        for (DeclaredMethod method : methods) {
            if (!Modifier.isPrivate(method.flags)) {
                describeMember(method.name, method.flags & Modifier.methodModifiers(), method.descriptor.replace('/', '.'), out);
            }
        }
    }

    private static void describeMember(String name, int modifiers, String descriptor, DataOutputStream out) throws IOException {
        out.writeUTF(name);
        out.writeInt(modifiers);
        out.writeUTF(descriptor);
    }
}
