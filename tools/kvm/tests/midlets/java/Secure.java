import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpsConnection;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SecurityInfo;
import javax.microedition.pki.Certificate;
import javax.microedition.pki.CertificateException;

/** HTTPS and TLS sockets, against the test's server. */
public class Secure extends Probe {
    @Override
    void probe() throws IOException {
        String server = "//127.0.0.1:" + getAppProperty("Port");
        try {
            HttpsConnection https = (HttpsConnection) Connector.open("https:" + server + "/page");
            SecurityInfo info = https.getSecurityInfo();
            Certificate certificate = info.getServerCertificate();
            say(info.getProtocolName(), info.getProtocolVersion(), info.getCipherSuite().startsWith("TLS_AES"),
                    certificate.getSubject(),
                    certificate.getSigAlgName(), (certificate.getNotAfter() - certificate.getNotBefore()) / 3_600_000);
            String page = new String(https.openInputStream().readAllBytes());
            say(https.getResponseCode(), page.trim(), page.length());
        } catch (CertificateException refused) {
            say("https refused", refused.getReason());
        }
        try {
            SecureConnection socket = (SecureConnection) Connector.open("ssl:" + server);
            socket.openOutputStream().write("hello\n\n".getBytes());
            String answer = new String(socket.openInputStream().readAllBytes());
            say(socket.getAddress(), socket.getSecurityInfo().getServerCertificate().getIssuer(),
                    answer.trim().endsWith("hello"));
        } catch (CertificateException refused) {
            say("ssl refused", refused.getReason());
        }
    }
}
