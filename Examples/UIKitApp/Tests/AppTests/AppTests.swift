import GalleyTesting
import Stories
import Testing

@Test func goldens() throws { assertGoldens(of: try makeBook()) }

@Test func audit() throws { assertAudit(of: try makeBook(), audit: Audit(rules: Set(AuditRule.allCases))) }
