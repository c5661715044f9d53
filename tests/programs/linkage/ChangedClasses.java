import static support.Expect.failure;

import lib.Before;
import lib.Before.*;
import lib.Hidden;

/** Classes and hierarchies that changed after their users were compiled. */
public class ChangedClasses {
    static class ExtendsInterface extends NowInterface {}
    static class ImplementsClass implements NowClass { @Override public void method() {} }
    static class ExtendsFinal extends NowFinal {}
    static class ExtendsSealed extends NowSealed {}
    static class ExtendsHidden extends Hidden {}
    static class OverridesFinal extends FinalMethod { @Override public void method() {} }
    static class LacksMethod extends AbstractMethod {}
    static class CallsAbstract extends AbstractMethod { @Override public void method() { super.method(); } }
    static class LacksAdded implements Grown {}
    static class HidesAdded implements Grown { void added() {} }
    static class Conflicted implements First, Second {}
    static class CallsSuper extends Middle { @Override public String who() { return super.who(); } }

    static class Confused {
        static Parent make() {
            return new Disowned();
        }
    }

    public static void main(String[] args) {
        failure("now abstract", () -> new NowAbstract(), "NowAbstract");
        failure("new of an interface", () -> new NowInterface(), "NowInterface");
        failure("static call on an interface", () -> NowInterface.call(), "NowInterface");
        failure("virtual call on an interface", () -> ((NowInterface) null).method(), "NowInterface");
        failure("interface call on a class", () -> ((NowClass) null).method(), "NowClass");
        failure("extends an interface", () -> new ExtendsInterface(), "ExtendsInterface", "NowInterface");
        failure("implements a class", () -> new ImplementsClass(), "ImplementsClass", "NowClass");
        failure("extends a final class", () -> new ExtendsFinal(), "ExtendsFinal", "NowFinal");
        failure("extends a sealed class", () -> new ExtendsSealed(), "ExtendsSealed", "NowSealed");
        failure("overrides a final method", () -> new OverridesFinal(), "OverridesFinal", "method");
        failure("extends a hidden class", () -> new ExtendsHidden(), "ExtendsHidden", "Hidden");
        failure("calls a hidden class", () -> Hidden.call(), "Hidden");
        failure("array of a hidden class", () -> System.out.println(new Hidden[1][1].length), "Hidden");
        failure("inherits an abstract method", () -> new LacksMethod().method(), "method");
        failure("super is abstract", () -> new CallsAbstract().method(), "method");
        failure("interface grew", () -> Before.useGrown(new LacksAdded()), "LacksAdded", "added");
        failure("implementation is not public", () -> Before.useGrown(new HidesAdded()), "HidesAdded", "added");
        failure("no longer implements", () -> { Marker it = new Unmarked(); it.method(); }, "Unmarked", "Marker");
        failure("two defaults", () -> new Conflicted().method(), "method");
        failure("no longer a subclass", () -> Confused.make(), "Confused", "make");
        System.out.println(new CallsSuper().who());
    }
}
