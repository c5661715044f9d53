package java.kvm.net;

import java.net.URL;

/** Parses {@code mailto:} URLs, which have no authority and no fragment. */
final class MailHandler extends BuiltInHandler {
    MailHandler() {
        super(-1);
    }

    @Override
    @SuppressWarnings("deprecation")
    protected void parseURL(URL url, String spec, int start, int limit) {
        String address = start < limit ? spec.substring(start, limit) : "";
        if (address.isBlank()) {
            throw new IllegalArgumentException("No email address");
        }
        setURL(url, url.getProtocol(), "", url.getPort(), address, null);
    }
}
