// no-rom: it makes array classes, which a closed image cannot
import static java.lang.invoke.MethodType.fromMethodDescriptorString;
import static java.lang.invoke.MethodType.genericMethodType;
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.lang.invoke.MethodType;
import java.lang.invoke.TypeDescriptor;
import java.util.Collections;
import java.util.List;

/** MethodType. */
public class Types {
    public static void main(String[] args) {
        MethodType type = methodType(void.class, int.class, String[].class, Long.class, double.class);
        show("text", () -> type + " " + type.toMethodDescriptorString() + " " + type.descriptorString());
        show("parts", () -> List.of(type.returnType(), type.parameterCount(), type.parameterList(), type.lastParameterType()));
        show("no last", () -> methodType(int.class).lastParameterType());
        show("interned", () -> type == methodType(void.class, List.of(type.parameterArray())));
        show("hash", () -> type.hashCode() == List.of(void.class, int.class, String[].class, Long.class, double.class).hashCode());
        show("forms", () -> List.of(type.erase(), type.generic(), type.wrap(), type.unwrap(), type.wrap().unwrap()));
        for (MethodType each : List.of(type, methodType(Void.class), methodType(void.class), methodType(String.class, Void.class))) {
            show("has " + each, () -> each.hasPrimitives() + " " + each.hasWrappers() + " " + each.unwrap());
        }
        show("changes", () -> List.of(type.changeParameterType(1, char.class), type.changeReturnType(Types.class),
            type.insertParameterTypes(2, byte.class, short.class), type.appendParameterTypes(List.of(float.class)),
            type.dropParameterTypes(1, 3), methodType(long.class, type), genericMethodType(2, true), genericMethodType(17)));
        show("as a descriptor", () -> {
            TypeDescriptor.OfMethod<Class<?>, MethodType> method = type;
            TypeDescriptor.OfField<Class<?>> field = method.parameterType(1);
            return List.of(method.dropParameterTypes(0, 1), field.componentType(), field.arrayType(), field.descriptorString());
        });
        show("its array is a copy", () -> {
            Class<?>[] given = {int.class};
            MethodType made = methodType(int.class, given);
            given[0] = made.parameterArray()[0] = long.class;
            return made;
        });
        showKind("its list is fixed", () -> type.parameterList().set(0, long.class));
        show("void parameter", () -> methodType(int.class, void.class));
        showKind("null result", () -> methodType(null));
        showKind("null parameter", () -> methodType(int.class, int.class, (Class<?>) null));
        show("255 slots", () -> genericMethodType(255).parameterCount());
        show("256 slots", () -> methodType(int.class, Collections.nCopies(128, long.class)));
        show("negative count", () -> genericMethodType(-1));
        showKind("index", () -> type.parameterType(4));
        show("insert", () -> type.insertParameterTypes(5, int.class));
        show("drop", () -> type.dropParameterTypes(3, 2));
        for (String descriptor : List.of("()V", "([[ILTypes;J)Ljava/lang/String;", "", "()", "(I", "(V)V", "()II", "(Q)V", "()[V",
                "(Ljava.lang.String;)V", "(LMissing;)V", "(Ljava/lang/String)V")) {
            showKind("parse " + descriptor, () -> System.out.println(fromMethodDescriptorString(descriptor, null)));
        }
    }
}
