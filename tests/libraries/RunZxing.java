// library: libzxing-core-java core.jar
import com.google.zxing.BarcodeFormat;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.MultiFormatReader;
import com.google.zxing.MultiFormatWriter;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.Result;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.HybridBinarizer;

/** ZXing: draw bar codes and recognise them. */
public class RunZxing {
    public static void main(String[] args) throws Exception {
        for (BarcodeFormat format : new BarcodeFormat[] {BarcodeFormat.CODE_128, BarcodeFormat.QR_CODE}) {
            BitMatrix matrix = new MultiFormatWriter().encode("kvm 2026", format, 150, 150);
            int width = matrix.getWidth();
            int[] pixels = new int[width * matrix.getHeight()];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = matrix.get(i % width, i / width) ? 0 : -1;
            }
            RGBLuminanceSource image = new RGBLuminanceSource(width, matrix.getHeight(), pixels);
            Result result = new MultiFormatReader().decode(new BinaryBitmap(new HybridBinarizer(image)));
            System.out.println(result.getBarcodeFormat() + " " + result.getText() + " " + matrix.hashCode());
        }
    }
}
