// library: libqrcodegen-java qrcodegen.jar
import io.nayuki.qrcodegen.QrCode;

/** QR Code generator: numeric, alphanumeric, text and binary symbols. */
public class RunQrcodegen {
    public static void main(String[] args) {
        show("numeric", QrCode.encodeText("271828182845904523536", QrCode.Ecc.LOW));
        show("alphanumeric", QrCode.encodeText("SMALL MACHINE 1.1", QrCode.Ecc.QUARTILE));
        show("text", QrCode.encodeText("gr\u00fc\u00dfe, \u4e16\u754c", QrCode.Ecc.HIGH));
        byte[] data = new byte[300];
        for (int i = 0; i < data.length; i++) data[i] = (byte) next(256);
        show("binary", QrCode.encodeBinary(data, QrCode.Ecc.MEDIUM));
    }

    static void show(String name, QrCode q) {
        int hash = 0;
        for (int y = 0; y < q.size; y++)
            for (int x = 0; x < q.size; x++) hash = hash * 31 + (q.getModule(x, y) ? 1 : 0);
        System.out.println(name + " version " + q.version + " mask " + q.mask + " " + q.errorCorrectionLevel + " " + hash);
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }
}
