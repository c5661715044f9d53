package lib;

/** The same classes, changed without compiling their users again. */
public class Before {
    public static class Above {
        public int movedUp = 7;

        public Above() {}
        public Above(int notInherited) {}

        public String movedUpMethod() { return "moved"; }
    }

    public static class Members extends Above {
        public long retyped;
        public static int nowStatic;
        public int nowInstance;
        private int nowPrivate;
        int nowPackage;
        protected static int nowProtected;
        public final int nowFinal = Integer.parseInt("1");
        public static final int nowStaticFinal = Integer.parseInt("2");

        public Members() {}
        private Members(long nowPrivate) {}

        public long retypedMethod() { return 0; }
        public static void nowStaticMethod() {}
        public void nowInstanceMethod() {}
        private void nowPrivateMethod() {}
        protected void nowProtectedMethod() {}
        public native void nowNative();
    }

    public abstract static class NowAbstract {}
    public interface NowInterface { static void call() {} void method(); }
    public static class NowClass { public void method() {} }
    public static final class NowFinal {}
    public static sealed class NowSealed {}
    public static final class Permitted extends NowSealed {}
    public static class FinalMethod { public final void method() {} }
    public abstract static class AbstractMethod { public abstract void method(); }
    public interface Grown { void added(); }
    public interface Marker { void method(); }
    public static class Unmarked { public void method() {} }
    public interface First { default void method() {} }
    public interface Second { default void method() {} }
    public static class Parent { public String who() { return "parent"; } }
    public static class Middle extends Parent { @Override public String who() { return "middle"; } }
    public static class Disowned {}

    public static void useGrown(Grown it) {
        it.added();
    }
}
