package java.lang.invoke;

/** The type that the compiler gives to the result of a bootstrap method. It does not exist at run time. */
public final class CallSite {
    private CallSite() {}
}
