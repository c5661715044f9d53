package javax.net.ssl;

import java.security.AlgorithmConstraints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The settings of a TLS connection. Null leaves one as it is. */
public class SSLParameters {
    private String[] cipherSuites;
    private String[] protocols;
    private String[] applicationProtocols = {};
    private String[] signatureSchemes;
    private String[] namedGroups;
    private boolean needsClientAuth;
    private boolean wantsClientAuth;
    private boolean prefersOwnOrder;
    private boolean retransmits = true;
    private int maximumPacketSize;
    private String identification;
    private AlgorithmConstraints constraints;
    private List<SNIServerName> serverNames;
    private Collection<SNIMatcher> matchers;

    public SSLParameters() {
    }

    public SSLParameters(String[] cipherSuites) {
        this(cipherSuites, null);
    }

    public SSLParameters(String[] cipherSuites, String[] protocols) {
        this.cipherSuites = copy(cipherSuites);
        this.protocols = copy(protocols);
    }

    private static String[] copy(String[] names) {
        return names == null ? null : names.clone();
    }

    private static String[] checked(String[] names, String complaint) {
        String[] copy = copy(names);
        if (copy != null && Arrays.stream(copy).anyMatch(name -> name == null || name.isEmpty())) {
            throw new IllegalArgumentException("An element of " + complaint);
        }
        return copy;
    }

    private static <T> List<T> oneOfEachType(Collection<T> all, ToIntFunction<T> type) {
        List<T> copy = all == null ? null : Collections.unmodifiableList(new ArrayList<>(all));
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; copy != null && i < copy.size(); i++) {
            if (!seen.add(type.applyAsInt(copy.get(i)))) {
                throw new IllegalArgumentException("Duplicated server name of type " + type.applyAsInt(copy.get(i)));
            }
        }
        return copy;
    }

    public String[] getCipherSuites() {
        return copy(cipherSuites);
    }

    public void setCipherSuites(String[] names) {
        cipherSuites = copy(names);
    }

    public String[] getProtocols() {
        return copy(protocols);
    }

    public void setProtocols(String[] names) {
        protocols = copy(names);
    }

    public String[] getApplicationProtocols() {
        return copy(applicationProtocols);
    }

    public void setApplicationProtocols(String[] names) {
        if (names == null) {
            throw new IllegalArgumentException("protocols was null");
        }
        applicationProtocols = checked(names, "protocols was null/empty");
    }

    public String[] getSignatureSchemes() {
        return copy(signatureSchemes);
    }

    public void setSignatureSchemes(String[] names) {
        signatureSchemes = checked(names, "signatureSchemes is null or blank");
    }

    public String[] getNamedGroups() {
        return copy(namedGroups);
    }

    public void setNamedGroups(String[] names) {
        namedGroups = checked(names, "namedGroups is null or blank");
    }

    void setClientAuth(boolean needs, boolean wants) {
        needsClientAuth = needs;
        wantsClientAuth = wants && !needs;
    }

    public void setNeedClientAuth(boolean needs) {
        setClientAuth(needs, false);
    }

    public void setWantClientAuth(boolean wants) {
        setClientAuth(false, wants);
    }

    public void setMaximumPacketSize(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("The maximum packet size cannot be negative");
        }
        maximumPacketSize = size;
    }

    public final void setServerNames(List<SNIServerName> names) {
        serverNames = oneOfEachType(names, SNIServerName::getType);
    }

    public final void setSNIMatchers(Collection<SNIMatcher> chosen) {
        matchers = oneOfEachType(chosen, SNIMatcher::getType);
    }

    public boolean getNeedClientAuth() {
        return needsClientAuth;
    }

    public boolean getWantClientAuth() {
        return wantsClientAuth;
    }

    public int getMaximumPacketSize() {
        return maximumPacketSize;
    }

    public List<SNIServerName> getServerNames() {
        return serverNames;
    }

    public Collection<SNIMatcher> getSNIMatchers() {
        return matchers;
    }

    public boolean getUseCipherSuitesOrder() {
        return prefersOwnOrder;
    }

    public void setUseCipherSuitesOrder(boolean prefersOwnOrder) {
        this.prefersOwnOrder = prefersOwnOrder;
    }

    public boolean getEnableRetransmissions() {
        return retransmits;
    }

    public void setEnableRetransmissions(boolean retransmits) {
        this.retransmits = retransmits;
    }

    public String getEndpointIdentificationAlgorithm() {
        return identification;
    }

    public void setEndpointIdentificationAlgorithm(String identification) {
        this.identification = identification;
    }

    public AlgorithmConstraints getAlgorithmConstraints() {
        return constraints;
    }

    public void setAlgorithmConstraints(AlgorithmConstraints constraints) {
        this.constraints = constraints;
    }
}
