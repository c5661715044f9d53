package samples;

import java.io.Externalizable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Date;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.Vector;

/** Writes the streams that are seeds, into the folder that it is given. */
public final class Streams {
    private Streams() {}

    record Pair(int number, Object other) implements Serializable {}

    static class Linked extends Graph {
        private static final long serialVersionUID = 1;

        Linked() {
            list = new ArrayList<>(List.of(text));
            next = new Graph();
        }

        private Object readResolve() {
            return next;
        }
    }

    public static class External implements Externalizable {
        private static final long serialVersionUID = 1;

        public External() {}

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeUTF("block");
            out.writeObject(new Graph());
            out.writeLong(5);
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
            in.readUTF();
            in.readObject();
        }
    }

    static class Handler implements InvocationHandler, Serializable {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return method.getName();
        }
    }

    public static void main(String[] args) throws IOException {
        Map<String, Integer> map = new TreeMap<>(Map.of("a", 1, "b", 2));
        List<String> list = List.of("a", "b");
        Exception exception = new IllegalStateException("outer");
        exception.setStackTrace(new StackTraceElement[] {new StackTraceElement("Class", "method", "File", 1)});
        Object[] objects = {
            new Graph(), new Linked(), new External(), new Pair(1, new Pair(2, new Graph())), exception,
            new Object[] {new byte[] {1}, new double[][] {{1}}, 'c', 1.5f, String.class, int[].class, null},
            Proxy.newProxyInstance(Streams.class.getClassLoader(), new Class<?>[] {Runnable.class}, new Handler()),
            new Pair(0, (Runnable & Serializable) () -> {}),
            map, new HashMap<>(map), new Hashtable<>(map), list, new LinkedList<>(list), new Vector<>(list),
            new LinkedHashSet<>(list), new ArrayDeque<>(list), EnumSet.of(Thread.State.NEW), BitSet.valueOf(new long[] {5}),
            new StringBuilder("built"), new StringBuffer("buffered"), new Date(0),
        };
        for (int i = 0; i < objects.length; i++) {
            try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(args[0] + "/" + i + ".ser"))) {
                out.writeObject(objects[i]);
            }
        }
    }
}
