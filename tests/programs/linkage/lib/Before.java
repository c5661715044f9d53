package lib;

/** The classes as the programs were compiled against them. {@code changed/lib} has what they run against. */
public class Before {
    public static class Members {
        public int gone;
        public int retyped;
        public int nowStatic;
        public static int nowInstance;
        public int nowPrivate;
        public int nowPackage;
        public static int nowProtected;
        public int nowFinal;
        public static int nowStaticFinal;
        public int movedUp;

        public Members() {}
        public Members(int gone) {}
        public Members(long nowPrivate) {}

        public void goneMethod() {}
        public int retypedMethod() { return 0; }
        public void nowStaticMethod() {}
        public static void nowInstanceMethod() {}
        public void nowPrivateMethod() {}
        public void nowProtectedMethod() {}
        public void nowNative() {}
        public String movedUpMethod() { return "old"; }
    }

    public static class NowAbstract {}
    public static class NowInterface { public static void call() {} public void method() {} }
    public interface NowClass { void method(); }
    public static class NowFinal {}
    public static class NowSealed {}
    public static class FinalMethod { public void method() {} }
    public static class AbstractMethod { public void method() {} }
    public interface Grown {}
    public interface Marker { void method(); }
    public static class Unmarked implements Marker { @Override public void method() {} }
    public interface First { default void method() {} }
    public interface Second {}
    public static class Parent { public String who() { return "parent"; } }
    public static class Middle extends Parent {}
    public static class Disowned extends Parent {}

    public static void useGrown(Grown it) {}
}
