package java.kvm.security;

import java.security.Provider;
import java.util.List;

/**
 * The installed providers, in order. Until a program asks for the list, it has only those that the engines in use can
 * need, so a program that only digests pays for no cipher.
 */
public final class Providers {
    /** It is replaced, and never changed. */
    private static Provider[] installed = {BasicProvider.INSTANCE};
    private static boolean isComplete;

    private Providers() {}

    /** The second of the library's providers takes its place, once. */
    public static synchronized void complete(Provider ciphers) {
        if (!isComplete) {
            installed = new Provider[] {BasicProvider.INSTANCE, ciphers};
            isComplete = true;
        }
    }

    public static Provider[] installed() {
        return installed;
    }

    public static void install(List<Provider> providers) {
        installed = providers.toArray(new Provider[0]);
    }
}
