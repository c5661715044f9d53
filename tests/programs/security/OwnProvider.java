// no-rom: a provider names its classes in strings
import static probe.Probe.show;

import java.security.Key;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.crypto.Mac;
import javax.crypto.MacSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** A program's own provider: its properties, services and place in the list, and keys that only it takes. */
@SuppressWarnings("deprecation")
public class OwnProvider {
    public static final class Sum extends MacSpi {
        byte sum;

        public Sum() {}

        @Override
        protected int engineGetMacLength() {
            return 1;
        }

        @Override
        protected void engineInit(Key key, AlgorithmParameterSpec spec) {}

        @Override
        protected void engineUpdate(byte input) {
            sum += input;
        }

        @Override
        protected void engineUpdate(byte[] input, int offset, int length) {
            for (int i = 0; i < length; i++) {
                engineUpdate(input[offset + i]);
            }
        }

        @Override
        protected byte[] engineDoFinal() {
            return new byte[] {sum};
        }

        @Override
        protected void engineReset() {
            sum = 0;
        }
    }

    static final class Hidden implements SecretKey {
        @Override
        public String getAlgorithm() {
            return "hidden";
        }

        @Override
        public String getFormat() {
            return null;
        }

        @Override
        public byte[] getEncoded() {
            return null;
        }
    }

    static final class Own extends Provider {
        final Service service = new Service(this, "Mac", "HmacSHA256", Sum.class.getName(), List.of("Other"),
                Map.of("KeySize", "64"));

        Own() {
            super("Own", "1.5.2-x", "a test");
            put("Mac.Sum", Sum.class.getName());
            put("Mac.Sum ImplementedIn", "Software");
            put("Alg.Alias.Mac.Total", "sum");
            put("Mac.Lost", "no.Such");
            put("MessageDigest.Wrong", Sum.class.getName());
            putService(service);
        }

        void withdraw() {
            removeService(service);
        }
    }

    static String code(String algorithm, Key key) throws Exception {
        Mac mac = Mac.getInstance(algorithm);
        mac.init(key);
        return mac.doFinal(new byte[] {1, 2})[0] + " from " + mac.getProvider().getName();
    }

    public static void main(String[] args) throws Exception {
        Own own = new Own();
        Key plain = new SecretKeySpec(new byte[1], "any");
        show("identity",
                () -> own + " " + own.getVersion() + " " + own.put("Provider.id name", "x") + " " + new TreeMap<>(own));
        show("added", () -> (Security.addProvider(own) > 2) + " " + Security.addProvider(new Own()));
        show("services",
                () -> own.getServices().stream().map(it -> it.getType() + "." + it.getAlgorithm()).sorted().toArray());
        show("alias",
                () -> own.getService("Mac", "TOTAL").getAlgorithm() + " "
                + own.getService("Mac", "sum").getAttribute("implementedin"));
        show("by property", () -> code("total", plain));
        show("first", () -> code("HmacSHA256", plain));
        show("next", () -> code("HmacSHA256", new Hidden()));
        show("none", () -> probe.Probe.outcome(() -> code("HmacSHA512", new Hidden()), false));
        show("lost", () -> Mac.getInstance("Lost", own));
        show("wrong", () -> MessageDigest.getInstance("Wrong"));
        for (String filter
                : new String[] {"Mac.Other", "Mac.HmacSHA256 KeySize:32", "Mac.Other KeySize:65",
                "Mac.Sum ImplementedIn:software", "Mac"}) {
            show(filter, () -> Security.getProviders(filter));
        }
        show("algorithms", () -> Security.getAlgorithms("mac").containsAll(List.of("SUM", "HMACMD5")));
        show("read only", () -> own.keySet().remove("Mac.Sum"));
        Security.removeProvider("Own");
        show("inserted", () -> Security.insertProviderAt(own, 1) + " " + code("HmacSHA256", plain));
        own.withdraw();
        own.remove("Mac.Sum");
        own.put("Mac.Late", Sum.class.getName());
        show("changed",
                () -> code("HmacSHA256", plain) + " " + own.getService("Mac", "Total") + " " + code("LATE", plain));
    }
}
