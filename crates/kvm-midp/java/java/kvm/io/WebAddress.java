package java.kvm.io;

/** The parts of an HTTP URL. */
final class WebAddress {
    final String scheme;
    final String url;
    /** An IPv6 address keeps its brackets. */
    final String host;
    final int port;
    /** These three can be null. */
    final String file;
    final String query;
    final String ref;

    WebAddress(String scheme, String target) {
        this.scheme = scheme;
        url = scheme + ":" + target;
        int hash = target.indexOf('#');
        ref = hash < 0 ? null : target.substring(hash + 1);
        String rest = hash < 0 ? target : target.substring(0, hash);
        int mark = rest.indexOf('?');
        query = mark < 0 ? null : rest.substring(mark + 1);
        rest = mark < 0 ? rest : rest.substring(0, mark);
        int slash = rest.indexOf('/', 2);
        file = slash < 0 ? null : rest.substring(slash);
        Address address = new Address(slash < 0 ? rest : rest.substring(0, slash));
        if (address.host.isEmpty()) {
            throw new IllegalArgumentException("No host in " + url);
        }
        host = address.host.indexOf(':') < 0 ? address.host : "[" + address.host + "]";
        port = address.port != 0 ? address.port : scheme.equals("http") ? 80 : 443;
    }

    String server() {
        return scheme + "://" + host + ":" + port;
    }

    String path() {
        return (file == null ? "/" : file) + (query == null ? "" : "?" + query);
    }
}
