package java.nio.charset;

import java.nio.charset.spi.CharsetProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The charsets of the class path's providers. */
final class ProvidedCharsets {
    private static List<CharsetProvider> providers;

    private ProvidedCharsets() {}

    /** A provider that asks for a charset while it is being made sees only those before it. */
    private static synchronized CharsetProvider[] providers() {
        if (providers == null) {
            providers = new ArrayList<>();
            for (CharsetProvider each : ServiceLoader.load(CharsetProvider.class, ClassLoader.getSystemClassLoader())) {
                providers.add(each);
            }
        }
        return providers.toArray(new CharsetProvider[0]);
    }

    static Charset find(String name, Charset fallback) {
        for (CharsetProvider provider : providers()) {
            Charset charset = provider.charsetForName(name);
            if (charset != null) {
                return charset;
            }
        }
        return fallback;
    }

    static void addAll(Map<String, Charset> all) {
        for (CharsetProvider provider : providers()) {
            for (Iterator<Charset> charsets = provider.charsets(); charsets.hasNext();) {
                Charset charset = charsets.next();
                all.putIfAbsent(charset.name(), charset);
            }
        }
    }
}
