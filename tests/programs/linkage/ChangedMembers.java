import static support.Expect.failure;

import lib.Before.Members;

/** Fields and methods that changed after their users were compiled. */
public class ChangedMembers {
    public static void main(String[] args) {
        Members it = new Members(), none = null;
        failure("field gone", () -> it.gone++, "gone");
        failure("field gone, null object", () -> none.gone++, "gone");
        failure("field retyped", () -> it.retyped = 1, "retyped");
        failure("field now static", () -> it.nowStatic++, "Members", "nowStatic");
        failure("field now instance", () -> Members.nowInstance++, "Members", "nowInstance");
        failure("field now private", () -> it.nowPrivate++, "Members", "nowPrivate");
        failure("field now package", () -> it.nowPackage++, "Members", "nowPackage");
        failure("field now protected", () -> Members.nowProtected++, "Members", "nowProtected");
        failure("field now final", () -> it.nowFinal = 5, "Members", "nowFinal");
        failure("static now final", () -> Members.nowStaticFinal = 5, "Members", "nowStaticFinal");
        failure("constructor gone", () -> new Members(1), "Members", "<init>");
        failure("constructor now private", () -> new Members(1L), "Members", "<init>");
        failure("method gone", () -> it.goneMethod(), "Members", "goneMethod");
        failure("method retyped", () -> it.retypedMethod(), "Members", "retypedMethod");
        failure("method now static", () -> it.nowStaticMethod(), "Members", "nowStaticMethod");
        failure("method now instance", () -> Members.nowInstanceMethod(), "Members", "nowInstanceMethod");
        failure("method now private", () -> it.nowPrivateMethod(), "Members", "nowPrivateMethod");
        failure("method now protected", () -> it.nowProtectedMethod(), "Members", "nowProtectedMethod");
        failure("method now native", () -> it.nowNative(), "Members", "nowNative");
        System.out.println(it.movedUp + " " + it.movedUpMethod() + " " + it.nowFinal + " " + Members.nowStaticFinal);
        try {
            System.out.println("before");
            it.goneMethod();
        } catch (NoSuchMethodError e) {
            System.out.println("caught in the same method, at " + e.getStackTrace()[0]);
        }
    }
}
