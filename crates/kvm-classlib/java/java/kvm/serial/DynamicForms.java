package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.Members;
import java.kvm.reflect.AnnotationHandler;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredMethod;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Objects;

import static java.kvm.serial.LibraryForms.CLASS;
import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

/** Proxies, annotations, lambdas and method types. */
final class DynamicForms {
    private static final String[] LAMBDA_NAMES = {"functionalInterfaceClass", "functionalInterfaceMethodName",
        "functionalInterfaceMethodSignature", "implClass", "implMethodName", "implMethodSignature", "instantiatedMethodType"};

    private DynamicForms() {}

    /** Holds a handler as any subclass would. */
    private static final class PlainProxy extends Proxy {
        PlainProxy(InvocationHandler handler) {
            super(handler);
        }
    }

    static void register() {
        add(Proxy.class, -2222568056686623797L).fields("h:Ljava/lang/reflect/InvocationHandler;")
                .blank(() -> new PlainProxy((proxy, method, arguments) -> {
                    throw new NullPointerException("The proxy's handler has not been read");
                }))
                .writes((proxy, parts) -> parts.put("h", Inside.get(proxy, "h")))
                .builds(parts -> new PlainProxy(parts.get("h", InvocationHandler.class)));
        add("sun.reflect.annotation.AnnotationInvocationHandler", 6182022883658399397L, AnnotationHandler.class)
                .fields("memberValues:Ljava/util/Map; type:" + CLASS)
                .writes((each, parts) -> parts.put("memberValues", each.copyValues()).put("type", each.call("annotationType")))
                .builds(DynamicForms::buildAnnotation);
        add(SerializedLambda.class, 8025925345765570181L)
                .fields("implMethodKind:I capturedArgs:[" + OBJECT + " capturingClass:" + CLASS + " "
                        + String.join(":" + STRING + " ", LAMBDA_NAMES) + ":" + STRING)
                .writes(DynamicForms::takeApart)
                .builds(DynamicForms::buildLambda)
                .resolves(DynamicForms::resolve);
        add(MethodType.class, 292L).withData()
                .writes((type, parts) -> parts.add(type.returnType()).add(type.parameterArray()))
                .builds(parts -> MethodType.methodType((Class<?>) parts.next(), (Class<?>[]) parts.next()));
    }

    private static AnnotationHandler buildAnnotation(Parts parts) throws IOException {
        Class<?> type = parts.get("type", Class.class);
        if (!type.isAnnotation()) {
            throw new InvalidObjectException("Non-annotation type in annotation serial stream");
        }
        return AnnotationHandler.restore(type, parts.get("memberValues", Map.class));
    }

    private static void takeApart(SerializedLambda lambda, Parts parts) {
        parts.put("implMethodKind", lambda.getImplMethodKind()).put("capturingClass", Inside.get(lambda, "capturingClass"))
                .put("capturedArgs", Inside.copyOf(Inside.get(lambda, "capturedArgs")));
        for (String name : LAMBDA_NAMES) {
            parts.put(name, Inside.get(lambda, name));
        }
    }

    private static SerializedLambda buildLambda(Parts parts) throws IOException {
        String[] names = new String[LAMBDA_NAMES.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = parts.get(LAMBDA_NAMES[i], String.class);
        }
        return new SerializedLambda(Objects.requireNonNull(parts.get("capturingClass", Class.class)), names[0], names[1], names[2],
                parts.getInt("implMethodKind"), names[3], names[4], names[5], names[6], parts.get("capturedArgs", Object[].class));
    }

    private static Object resolve(SerializedLambda lambda) throws InvalidObjectException {
        Class<?> capturing = Inside.get(lambda, "capturingClass");
        try {
            if (Members.isOfLibrary(capturing)) {
                return Objects.requireNonNull(OrderForms.resolve(lambda), "kvm does not know this lambda of the JDK's");
            }
            DeclaredMethod maker = ClassFile.of(capturing)
                    .method("$deserializeLambda$", "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;");
            if (maker == null || !maker.isStatic()) {
                throw new NoSuchMethodException(capturing.getName() + ".$deserializeLambda$(java.lang.invoke.SerializedLambda)");
            }
            return maker.invoke(null, lambda);
        } catch (Exception failure) {
            throw new InvalidObjectException("ReflectiveOperationException during deserialization",
                    failure instanceof NoSuchMethodException ? failure : new InvocationTargetException(failure));
        }
    }
}
