// no-rom: it reflects on the library's classes
// no-hotspot: it names kvm's own classes
// no-stress: it makes too many objects
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.showKind;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import probe.Probe;

/** No roundabout way opens the library's private side. */
public class Closed {
    static class Definer extends ClassLoader {
        Class<?> define(String name) throws Exception {
            String file = new String(Closed.class.getResourceAsStream("Closed$Renamed.class").readAllBytes(), StandardCharsets.ISO_8859_1);
            byte[] bytes = file.replace("\0\16Closed$Renamed", "\0" + (char) name.length() + name).getBytes(StandardCharsets.ISO_8859_1);
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    static class Renamed {}

    static class Copier extends AccessibleObject implements Cloneable {
        @SuppressWarnings("deprecation")
        Copier() {}
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Throwable {
        Field value = Integer.class.getDeclaredField("value");
        Method open = Field.class.getMethod("setAccessible", boolean.class);
        MethodHandle opener = MethodHandles.insertArguments(MethodHandles.lookup().unreflect(open), 1, true);
        showKind("by reflection", () -> open.invoke(value, true));
        showKind("by a handle", () -> opener.invoke(value));
        showKind("all at once", () -> AccessibleObject.setAccessible(new AccessibleObject[] {new Copier(), value}, true));
        showKind("from the library's frame", () -> Optional.of(value).ifPresent(MethodHandleProxies.asInterfaceInstance(Consumer.class, opener)));
        FutureTask<Void> task = new FutureTask<>(MethodHandleProxies.asInterfaceInstance(Runnable.class, opener.bindTo(value)), null);
        new Thread(task).start();
        showKind("from no frame of the program's", task::get);
        showKind("and then", () -> value.get(1));

        for (String name : List.of("java/lang/Intruder", "java/kvm/Intruder")) {
            showKind(name, () -> new Definer().define(name));
        }
        showKind("forName", () -> Class.forName("java.kvm.Members").getMethod("caller").invoke(null));
        showKind("in a stream", () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(new ArrayList<>());
            String stream = bytes.toString(StandardCharsets.ISO_8859_1).replace("\0\23java.util.ArrayList", "\0\22java.kvm.Namespace");
            new ObjectInputStream(new ByteArrayInputStream(stream.getBytes(StandardCharsets.ISO_8859_1))).readObject();
        });

        int reached = 0;
        List<String> opened = new ArrayList<>();
        for (Class<?> type : reachable(Class.class, Field.class, MethodHandle.class, Thread.class, System.out.getClass(), Proxy.class)) {
            reached += type.getName().startsWith("java.kvm.") ? 1 : 0;
            opened.addAll(opened(type));
        }
        System.out.println("internal classes are met: " + (reached > 0) + ", and what opens is " + opened);
    }

    /** The classes that the declarations of these lead to. */
    static Set<Class<?>> reachable(Class<?>... starts) {
        Set<Class<?>> seen = new HashSet<>();
        Deque<Class<?>> waiting = new ArrayDeque<>(List.of(starts));
        while (!waiting.isEmpty()) {
            Class<?> type = waiting.pop();
            if (seen.add(type)) {
                Optional.<Class<?>>ofNullable(type.isArray() ? type.getComponentType() : type.getSuperclass()).ifPresent(waiting::add);
                waiting.addAll(Arrays.asList(type.getInterfaces()));
                Arrays.stream(type.getDeclaredFields()).map(Field::getType).forEach(waiting::add);
                Arrays.stream(type.getDeclaredMethods()).map(Method::getReturnType).forEach(waiting::add);
            }
        }
        return seen;
    }

    @SuppressWarnings("deprecation")
    static List<String> opened(Class<?> type) {
        List<String> opened = new ArrayList<>();
        boolean isApi = Modifier.isPublic(type.getModifiers()) && !type.getName().startsWith("java.kvm.");
        for (Field field : type.getDeclaredFields()) {
            if (!(isApi && Modifier.isPublic(field.getModifiers())) && field.trySetAccessible()) {
                opened.add(field.toString());
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (!(isApi && Modifier.isPublic(method.getModifiers())) && method.trySetAccessible()) {
                opened.add(method.toString());
            }
        }
        if (!isApi && !type.isArray()) {
            List<Probe.Value> ways = List.of(type::newInstance, () -> MethodHandles.lookup().accessClass(type),
                    () -> Proxy.newProxyInstance(Closed.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, all) -> null),
                    () -> Proxy.newProxyInstance(null, new Class<?>[] {type}, (proxy, method, all) -> null));
            for (int i = 0; i < ways.size(); i++) {
                Probe.Value way = ways.get(i);
                if (Probe.outcome(() -> way.get() != null, false).equals("true")) {
                    opened.add(type + " by way " + i);
                }
            }
        }
        return opened;
    }
}
