// library: libcommons-codec-java commons-codec.jar
// no-rom: it has no keep-rules
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.apache.commons.codec.digest.Sha2Crypt;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.bm.BeiderMorseEncoder;
import org.apache.commons.codec.net.QuotedPrintableCodec;

/** Groups names by their sound, then encodes, digests and signs the list. */
public class Register {
    public static void main(String[] args) throws Exception {
        var groups = new TreeMap<String, List<String>>();
        for (String name : "Meyer Maier Myer Clark Klarke Phillips Filips Nguyen".split(" ")) {
            groups.computeIfAbsent(new DoubleMetaphone().encode(name), sound -> new ArrayList<>()).add(name);
        }
        String list = groups.toString();
        System.out.println(list);
        System.out.println(new BeiderMorseEncoder().encode("Klarke"));
        System.out.println(new QuotedPrintableCodec().encode("Gr\u00fc\u00dfe = greetings"));
        System.out.println(new Base32().encodeAsString(DigestUtils.sha1(list)));
        System.out.println(Sha2Crypt.sha512Crypt("an example".getBytes(), "$6$rounds=2000$pinch"));
        System.out.println(new HmacUtils(HmacAlgorithms.HMAC_SHA_256, "an example key").hmacHex(list));
    }
}
