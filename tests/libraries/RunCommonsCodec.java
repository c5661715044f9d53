// library: libcommons-codec-java commons-codec.jar
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Soundex;
import org.apache.commons.codec.net.URLCodec;

/** Commons Codec: binary encodings, a hash and phonetic codes. */
public class RunCommonsCodec {
    public static void main(String[] args) throws Exception {
        byte[] bytes = "Grüße, 世界 & more".getBytes("UTF-8");
        String encoded = Base64.encodeBase64String(bytes);
        System.out.println(encoded + " " + new String(Base64.decodeBase64(encoded), "UTF-8"));
        System.out.println(new Base32().encodeAsString(bytes) + " " + Hex.encodeHexString(bytes));
        System.out.println(new URLCodec().encode("a b/ü") + " " + MurmurHash3.hash128x64(bytes)[1]);
        System.out.println(new Soundex().encode("Tymczak") + " " + new DoubleMetaphone().encode("Schmidt"));
    }
}
