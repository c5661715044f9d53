package java.nio.charset;

import java.kvm.Services;
import java.nio.charset.spi.CharsetProvider;
import java.util.Iterator;
import java.util.Map;

/** The charsets of the class path's providers. */
final class ProvidedCharsets {
    private ProvidedCharsets() {}

    static Charset find(String name, Charset fallback) {
        for (CharsetProvider provider : Services.installed(CharsetProvider.class)) {
            Charset charset = provider.charsetForName(name);
            if (charset != null) {
                return charset;
            }
        }
        return fallback;
    }

    static void addAll(Map<String, Charset> all) {
        for (CharsetProvider provider : Services.installed(CharsetProvider.class)) {
            for (Iterator<Charset> charsets = provider.charsets(); charsets.hasNext();) {
                Charset charset = charsets.next();
                all.putIfAbsent(charset.name(), charset);
            }
        }
    }
}
