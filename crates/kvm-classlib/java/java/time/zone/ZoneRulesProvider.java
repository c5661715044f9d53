package java.time.zone;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;

/** A source of the rules of zones. The built-in one is asked first, and the others only for an ID that it lacks. */
public abstract class ZoneRulesProvider {
    private static final ZoneRulesProvider BUILT_IN = new BuiltInZones();
    /** The zones of the other providers. It is null until they are needed, and the class's lock guards it. */
    private static Map<String, ZoneRulesProvider> added;
    /** Null until it is needed, and again after a provider is added. */
    private static Set<String> allIds;

    protected ZoneRulesProvider() {}

    private static synchronized Map<String, ZoneRulesProvider> added() {
        if (added == null) {
            added = new LinkedHashMap<>();
            for (ZoneRulesProvider provider : ServiceLoader.load(ZoneRulesProvider.class,
                    ClassLoader.getSystemClassLoader())) {
                registerProvider(provider);
            }
        }
        return added;
    }

    public static synchronized Set<String> getAvailableZoneIds() {
        if (allIds == null) {
            Set<String> ids = BUILT_IN.provideZoneIds();
            ids.addAll(added().keySet());
            allIds = Collections.unmodifiableSet(ids);
        }
        return allIds;
    }

    private static synchronized ZoneRulesProvider providerOf(String zoneId) {
        ZoneRulesProvider provider = BUILT_IN.provideRules(Objects.requireNonNull(zoneId, "zoneId"), true) != null
                ? BUILT_IN : added().get(zoneId);
        if (provider == null) {
            throw new ZoneRulesException("Unknown time-zone ID: " + zoneId);
        }
        return provider;
    }

    public static ZoneRules getRules(String zoneId, boolean forCaching) {
        return providerOf(zoneId).provideRules(zoneId, forCaching);
    }

    public static NavigableMap<String, ZoneRules> getVersions(String zoneId) {
        return providerOf(zoneId).provideVersions(zoneId);
    }

    public static synchronized void registerProvider(ZoneRulesProvider provider) {
        allIds = null;
        for (String id : Objects.requireNonNull(provider, "provider").provideZoneIds()) {
            if (BUILT_IN.provideRules(Objects.requireNonNull(id, "zoneId"), true) != null
                    || added().putIfAbsent(id, provider) != null) {
                throw new ZoneRulesException("Unable to register zone as one already registered with that ID: " + id
                        + ", currently loading from provider: " + provider);
            }
        }
    }

    public static synchronized boolean refresh() {
        boolean hasChanged = false;
        for (ZoneRulesProvider provider : new LinkedHashSet<>(added().values())) {
            hasChanged |= provider.provideRefresh();
        }
        return hasChanged;
    }

    protected abstract Set<String> provideZoneIds();

    protected abstract ZoneRules provideRules(String zoneId, boolean forCaching);

    protected abstract NavigableMap<String, ZoneRules> provideVersions(String zoneId);

    protected boolean provideRefresh() {
        return false;
    }
}
