package java.kvm.net;

import java.io.IOException;
import java.io.InputStream;
import java.net.FileNameMap;

/** Guesses media types. */
public final class MediaTypes implements FileNameMap {
    @Override
    public String getContentTypeFor(String fileName) {
        return null;
    }

    public static String sniff(InputStream in) throws IOException {
        return null;
    }
}
