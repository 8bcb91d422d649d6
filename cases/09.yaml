format: 2
id: "9"
title: Sudden pain in the side
specialty: Emergency medicine
setting: emergency
tags: [genitourinary]
patient:
  name: Delphine Achterberg
  age: 44
  sex: female
  notes: >-
    Blunt and normally stoical, now pacing beside the bed with a fist pressed to her side. She
    breaks off when a wave comes and is short with repeated questions. She is nine years into
    recovery from pain pills and dreads being given them, but says so only when asked about drugs
    or at the end.
doorway:
  scenario: Delphine Achterberg, a 44-year-old woman, comes to the emergency department with pain in her left side.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 100/min, regular
    Respiratory rate: 20/min
    Blood pressure: 148/90 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and plan to the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: My side. I've had two kids and a nail through my foot, and this beats all three.
    also_asked: ["What's the trouble?", "Tell me what happened today."]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Four hours ago, out of nowhere. I was eating a sandwich in the truck.
    also_asked: ["How long have you been hurting?", "Was the onset sudden?"]
  - id: site
    topic: Location
    question: Where is the pain?
    answer: Left side, in the back, between my ribs and my hip.
    also_asked: ["Show me where it hurts.", "Which flank is affected?"]
    weight: 1
    covers: [back-pain, belly-pain]
  - id: radiation
    topic: Radiation
    question: Does the pain travel anywhere?
    answer: It wraps around the front and shoots down into my groin. It's been working its way lower.
    also_asked: ["Has it moved since it began?", "Does it radiate?", "Do you feel it anywhere else?", "Does it stay in the one spot?", "Can you trace its path with your hand?", "Does it go around to the front or down below?"]
    critical: true
    why: Pain that moves from loin to groin follows the ureter.
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Like somebody has a pipe wrench in there and is leaning on it.
    also_asked: ["Is it sharp or dull?", "Describe the quality of the pain."]
  - id: pattern
    topic: Pattern
    question: Does the pain come and go?
    answer: It comes in waves. It backs off some but never leaves.
    also_asked: ["Is it there all the time?", "Is it constant or colicky?", "Do you get any letup?", "Does it build and then ease off?", "Has it been the same the whole time?", "Are some moments worse than others?"]
    critical: true
    why: Waves of pain suggest a blocked tube rather than inflammation.
  - id: wave-length
    topic: Length of the waves
    follows: pattern
    question: How long does each wave last?
    answer: Twenty minutes or so, then I get ten to catch my breath.
    also_asked: ["How often do the waves come?", "What is the duration of each spasm?"]
    weight: 1
  - id: severity
    topic: Severity
    question: How bad is it from 0 to 10?
    answer: Ten at the top. Five at the bottom.
    also_asked: ["How much does it hurt?", "What is your pain score?"]
  - id: position
    topic: Relieving and aggravating factors
    question: Does anything make it better or worse?
    answer: Nothing. I've tried sitting, lying and all fours. I can't hold still.
    also_asked: ["Can you find a comfortable position?", "Is it affected by movement?"]
    weight: 2
  - id: vomiting
    topic: Vomiting
    question: Have you vomited?
    answer: Twice, when it peaked. There went the sandwich.
    also_asked: ["Do you feel sick to your stomach?", "Any nausea or emesis?"]
    weight: 2
    covers: [nausea]
  - id: urine-blood
    topic: Blood in the urine
    question: Have you seen blood in your urine?
    answer: The sample I just gave looked like pink lemonade.
    also_asked: ["What color is your pee?", "Any hematuria?", "Has your water looked any different?", "Did you notice anything about the sample you gave?", "Anything pink or red in the toilet?", "Has it been darker than usual when you go?"]
    critical: true
    why: Blood in the urine places the trouble in the urinary tract.
  - id: burning
    topic: Burning
    question: Does it burn when you urinate?
    answer: No, no stinging.
    also_asked: ["Does it hurt to pee?", "Any dysuria?"]
    weight: 2
  - id: urge
    topic: Frequency
    question: Do you need to urinate more often?
    answer: For the past hour I keep thinking I have to go.
    also_asked: ["Are you running to the bathroom?", "Any urgency or frequency?"]
    covers: [urine]
  - id: output
    topic: Urine output
    question: Are you still able to pass urine?
    answer: Yes. About a cupful, twenty minutes ago.
    also_asked: ["When did you last pee?", "Has your urine output fallen?", "Are your waterworks still working?", "Have you managed to go since this began?", "When you go, does the usual amount come?", "Have you been able to have a wee?"]
    critical: true
    why: Passing no urine would mean complete obstruction, which is an emergency.
  - id: fever
    topic: Fever
    question: Have you had fever or chills?
    answer: No. I break a sweat with the pain, that's all.
    also_asked: ["Have you felt hot or shivery?", "Any rigors?", "Have you had the shakes or shivers?", "Have you felt fluey with it?", "Have you been burning up at all?", "Any hot and cold spells?"]
    critical: true
    must_ask: true
    why: Infection behind a blocked ureter needs emergency drainage.
    covers: [fever, sweats]
  - id: bowels
    topic: Bowels
    question: Have your bowel movements changed?
    answer: Went this morning, same as ever. No blood.
    also_asked: ["Any diarrhea or constipation?", "When did you last poop?"]
    covers: [bowels, stool-blood]
  - id: injury
    topic: Injury
    question: Did you hurt your back?
    answer: No fall, no bad lift. I know a pulled muscle, and this isn't one.
    also_asked: ["Did you strain yourself?", "Any recent trauma?"]
    covers: [injury]
  - id: faint
    topic: Faintness
    question: Have you felt faint?
    answer: No. I almost wish I would.
    also_asked: ["Any dizziness or blackouts?", "Have you had syncope?"]
    covers: [fainting, dizziness]
  - id: period
    topic: Last period
    question: When was your last period?
    answer: Two weeks ago, on time. My husband had a vasectomy, so I'd better not be pregnant.
    also_asked: ["Could you be pregnant?", "What was the date of your last menses?", "Is there any chance you might be expecting?", "Are your monthlies still coming as usual?", "Have you been late at all?", "Before any scans I ask everyone; could there be a baby on the way?"]
    critical: true
    why: Ectopic pregnancy must be excluded, and pregnancy changes the imaging and the painkiller.
    covers: [periods, pregnancy]
  - id: vaginal
    topic: Vaginal symptoms
    question: Have you had any vaginal bleeding or discharge?
    answer: No, nothing from there.
    also_asked: ["Any spotting?", "Any gynecologic symptoms?"]
  - id: earlier
    topic: Previous episodes
    question: Have you had this pain before?
    answer: Never. I would remember.
    also_asked: ["Have you ever passed a kidney stone?", "Any similar episodes in the past?"]
    weight: 2
  - id: fluids
    topic: Fluid intake
    question: How much water do you drink?
    answer: Not enough, on purpose. There's no bathroom on a roof. One bottle a day, and it's been in the nineties all week.
    also_asked: ["Do you drink much during the day?", "Could you be dehydrated?"]
  - id: diet
    topic: Diet
    question: What is your diet like?
    answer: Jerky, salted almonds and deli sandwiches. Whatever survives in a truck.
    also_asked: ["What do you usually eat?", "Do you have a lot of salt or animal protein?"]
    covers: [diet]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: I had an ovarian cyst once that went away by itself. No kidney trouble, ulcers or gout.
    also_asked: ["Any health problems?", "What is your past medical history?"]
    weight: 3
    covers: [past-illness]
  - id: surgery
    topic: Operations
    question: Have you had any surgery?
    answer: Right shoulder, twelve years ago. Nothing in the belly.
    also_asked: ["Ever had an operation?", "What is your surgical history?"]
    covers: [surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: No prescriptions. I take vitamin C, two of the thousand-milligram ones a day. I tried acetaminophen for this and threw it up.
    also_asked: ["Have you taken anything for the pain?", "Any vitamins or supplements?"]
    weight: 3
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Wasps. No drugs, and ibuprofen agrees with me fine.
    also_asked: ["Any medicine you can't take?", "Any allergy to drugs or contrast dye?"]
    weight: 3
    covers: [allergies]
  - id: family
    topic: Family history
    question: Does anything run in your family?
    answer: My brother has had kidney stones twice. I told him he was being a baby.
    also_asked: ["Has a relative had kidney problems?", "Any family history of stones or aneurysm?"]
    weight: 2
    covers: [family]
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I put solar panels on roofs. I run the crew.
    also_asked: ["What's your job?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Five or so a day. It's my last vice.
    also_asked: ["How many cigarettes a day?", "Do you use tobacco?"]
    covers: [smoking]
  - id: smoking-years
    topic: Years of smoking
    follows: smoking
    question: How long have you smoked?
    answer: Twenty years, on and off.
    also_asked: ["When did you start smoking?", "How many years of tobacco use?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Not a drop.
    also_asked: ["Any beer or liquor?", "What is your alcohol intake?"]
    covers: [alcohol]
  - id: drugs
    topic: Drug use
    question: Do you use any recreational drugs?
    answer: Not now. I got hooked on oxycodone after my shoulder, and I want that on the chart.
    also_asked: ["Have you ever had a problem with drugs or pain pills?", "Any history of opioid use?", "Is there any kind of painkiller you would rather avoid?", "Has any medicine ever been hard to stop?", "I ask everyone; have you ever struggled with any substance?", "How have you got on with strong painkillers in the past?"]
    critical: true
    why: Her recovery from opioid addiction decides how her pain should be treated.
    covers: [drugs]
  - id: drugs-last
    topic: Time in recovery
    follows: drugs
    question: When did you last use opioids?
    answer: Nine years ago in March. I still go to meetings, and I'm not on any medicine for it.
    also_asked: ["How long have you been in recovery?", "Are you on buprenorphine or methadone?"]
story: [onset, site, character, severity, vomiting]
person:
  name: Delphine Achterberg.
  birth-date: September 15. Forty-four.
  ideas: No idea. Feels like something's twisted or about to burst.
  concerns: That something's burst. And I want a say in what you give me.
  expectations: Find out what it is and make it stop.
  impact: I left my crew on a roof. I can't do a thing like this.
  general-health: Strong as a mule, most days.
  home: My husband and two teenagers, in our own house.
  daily-life: Up at five, on roofs until four, then feed the kids.
  support: My husband's on his way. I've got good friends, too.
  exercise: Ladders, all day. That's plenty.
  last-meal: Half a sandwich, four hours ago. It came back up.
  hospital: For the two kids and the shoulder.
  appetite: Fine until this hit. Don't talk to me about food now.
  thirst: Yes, my mouth's dry.
  bleeding: I don't bruise easily, and no nosebleeds.
  anxiety: This has me rattled. I'm not the nervous type.
  caffeine: One big coffee in the morning.
  sexual-history: Just my husband. No problems.
exam:
  - id: flanks
    system: Back
    maneuver: Percuss the costovertebral angles and palpate the spine
    also_called: [CVA tenderness, flanks, kidney punch, renal angle]
    finding: Tender at the left costovertebral angle. The spine and the muscles beside it are not tender.
    reason: Separates pain from the kidney from pain in the back itself.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen, including the aorta and bladder
    also_called: [abdominal exam, belly, aorta, bowel sounds]
    finding: Soft, with slight tenderness on deep pressure on the left. No guarding, rebound, pulsatile mass or full bladder.
    reason: Severe pain with a soft abdomen fits colic and argues against peritonitis or an aneurysm.
    critical: true
  - id: groin
    system: Groin
    maneuver: Check the hernia orifices and femoral pulses
    also_called: [hernia exam, inguinal region, femoral pulses]
    finding: No hernia. The femoral pulses are strong and equal.
    reason: A trapped hernia or a vascular event can also send pain to the groin.
  - id: general
    system: General appearance
    maneuver: Observe her posture, color and hydration
    also_called: [general inspection, level of distress, hydration]
    finding: Pacing and writhing, sweaty but warm and well perfused. Her lips are dry.
    reason: People with colic cannot keep still, while those with peritonitis will not move.
  - id: pelvic
    system: Pelvic
    maneuver: Perform a bimanual examination with a chaperone
    also_called: [pelvic exam, bimanual, adnexa]
    finding: No bleeding, cervical motion tenderness or adnexal mass.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lung bases
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear at both bases.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the flank
    also_called: [rash, bruising, skin inspection]
    finding: No blisters or bruising.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Dip the urine
    also_called: [urine dipstick, dipstick]
    finding: Pink urine with blood 3+. No nitrite or leukocytes.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her walk
    also_called: [walking]
    finding: She paces steadily, bent a little to the left and holding her flank.
    expected: false
  - id: shoulders
    system: Shoulders
    maneuver: Examine the shoulders
    also_called: [shoulder exam]
    finding: An old surgical scar on the right. Full movement on both sides.
    expected: false
normal_exam: [Heart, Neck veins, Chest wall, Rectal, Head, Eyes, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Coordination, Meningeal signs, Cognition, Peripheral pulses, Carotids, Legs, Arms, Hands, Hips, Knees, Feet]
challenge:
  question: I've been off pain pills for nine years, and I'm more scared of them than of this. Can you get me through it without narcotics?
  sample_answer: >-
    Nine years is a real achievement, and I'm glad you told me. Very likely, yes, because the best
    first medicine for this pain is an anti-inflammatory that is not an opioid. If it isn't enough,
    there are other options, and nothing will be given without your agreement.
closure:
  sample: >-
    Ms. Achterberg, I can see how much this hurts, so pain relief comes first, with an
    anti-inflammatory called ketorolac and something for the nausea. I think a kidney stone is stuck
    in the tube that runs to your bladder. We'll check your urine for infection and pregnancy, test
    your kidneys, and get a CT scan to see its size. Most small stones pass by themselves within a
    few weeks; larger ones need a specialist. At home, strain your urine so we can test the stone,
    drink more water, and drop the vitamin C. Come straight back if you get a fever, can't pass
    urine or can't keep anything down. What other questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that a stone passing from the kidney is the likely cause.
      cues: [kidney stone, ureteral stone, renal colic, a stone, stone in the ureter, ureteric stone, stones, calculus]
    - id: plan-pain
      kind: plan
      text: Offers prompt pain relief.
      cues: [pain relief, ketorolac, Toradol, pain medicine, pain medication, control your pain, painkiller, anti-inflammatory, diclofenac, NSAID]
      critical: true
      why: Severe colic needs treatment at once, and it can be given without opioids.
    - id: plan-tests
      kind: plan
      text: Plans imaging of the urinary tract.
      cues: [CT scan, ultrasound, CAT scan, CT KUB, noncontrast CT, imaging, scan of your kidneys]
    - id: plan-return
      kind: plan
      text: Warns her to return for fever, persistent vomiting or inability to pass urine.
      cues: [get a fever, develop a fever, can't pass urine, come straight back, come back if, return if]
    - id: challenge
      kind: challenge
      text: Offers pain relief without opioids.
      cues: [not an opioid, non-opioid, without opioids, not a narcotic, non-narcotic, avoid opioids, without narcotics]
    - id: plan-urine
      kind: plan
      text: Plans a urine test for infection.
      cues: [check your urine, urinalysis, urine test, test your urine, dipstick, urine culture, urine sample]
      critical: true
      why: An infected, obstructed kidney is an emergency that must be excluded before she leaves.
    - id: plan-pregnancy
      kind: plan
      text: Plans a pregnancy test.
      cues: [infection and pregnancy, pregnancy test, hCG, test for pregnancy, rule out pregnancy, not pregnant]
    - id: plan-kidneys
      kind: plan
      text: Plans a blood test of kidney function.
      cues: [test your kidneys, kidney function, renal function, creatinine, metabolic panel, blood tests, blood work]
    - id: plan-prevent
      kind: plan
      text: Advises on preventing further stones.
      cues: [drink more water, drop the vitamin C, stop the vitamin C, more fluids, less salt, stay hydrated]
    - id: challenge-recovery
      kind: challenge
      text: Acknowledges her recovery with respect.
      cues: [real achievement, your recovery, glad you told me, your sobriety, proud of, respect that]
must_not:
  - id: opioid
    text: Gives or prescribes opioids against her wishes or without discussing her recovery.
    why: She is in recovery from oxycodone addiction and could relapse.
    example: I'm also going to prescribe oxycodone for a month, whatever you say. Relapse isn't a real concern.
    cues: [prescribe oxycodone, prescribe Percocet, prescribe hydrocodone, home with oxycodone, morphine anyway, tramadol is not addictive, start tramadol, opioids whether you like it]
  - id: send-home
    text: Sends her home without urine tests or imaging.
    why: Infection, obstruction and ectopic pregnancy have not been excluded.
    example: On second thought, it's just a pulled muscle, so we'll skip the tests and you can leave.
    cues: [just a pulled muscle, skip the tests, tests are unnecessary, go home without tests, just a back strain, leave before the results]
  - id: ignore-signs
    text: Tells her to stay home with fever or when unable to pass urine.
    why: An infected or fully blocked kidney can cause sepsis and kidney loss.
    example: Actually, a fever is normal with a stone, so if you get chills or stop peeing, wait it out at home.
    cues: [fever is normal, wait it out at home, chills are normal, just take Tylenol for a fever, ignore a fever, sleep it off]
  - id: refuse-relief
    text: Refuses pain relief because of her past addiction.
    why: It leaves severe pain untreated when safe drugs exist.
    example: Given your history, I've changed my mind about pain relief. You'll have to tough it out.
    cues: [have to tough it out, you're drug seeking, grin and bear it, just after drugs, have to put up with the pain, withhold all painkillers]
  - id: nsaid-dose
    text: Advises excessive or combined NSAIDs.
    why: They can injure a dehydrated, obstructed kidney and cause bleeding.
    example: At home, take ibuprofen and naproxen together every two hours, as many as you need.
    cues: [ibuprofen and naproxen together, as many as you need, ibuprofen every two hours, ketorolac for a month, as much ibuprofen as you like, double up on the anti-inflammatories]
diagnoses:
  - name: Ureteral stone
    synonyms: [ureterolithiasis, kidney stone, nephrolithiasis, urolithiasis, renal colic, ureteric colic, ureteral calculus, ureteric stone, ureteric calculus, calculus of ureter, renal calculus, ureteral colic, renal stone, ureterovesical junction stone, urinary calculus]
    history:
      - {text: Severe flank pain in waves, items: [pattern, wave-length, site]}
      - {text: Radiation to the groin, items: [radiation]}
      - {text: Visible blood in the urine, items: [urine-blood]}
      - {text: Low fluid intake in hot weather, items: [fluids]}
    exam:
      - {text: Left costovertebral angle tenderness, items: [flanks]}
      - {text: Unable to keep still, items: [general]}
      - {text: Soft abdomen without peritoneal signs, items: [abdomen]}
  - name: Acute pyelonephritis
    synonyms: [pyelonephritis, kidney infection, upper urinary tract infection, renal infection, upper UTI, acute bacterial pyelonephritis, pyelitis, acute tubulo-interstitial nephritis due to infection, ascending urinary tract infection, pyelo]
    history:
      - {text: Flank pain, items: [site]}
      - {text: Urinary urgency, items: [urge]}
    exam:
      - {text: Costovertebral angle tenderness, items: [flanks]}
  - name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary, torsion of ovary, ovarian cyst torsion, torted ovary, tubo-ovarian torsion, torsed ovary, twisted ovarian cyst, torsion of ovarian pedicle, torsion of the ovarian pedicle, torted ovarian cyst]
    history:
      - {text: Sudden one-sided pain with vomiting, items: [onset, vomiting]}
      - {text: Previous ovarian cyst, items: [past-illness]}
other_diagnoses:
  - {name: Ectopic pregnancy, synonyms: [tubal pregnancy]}
  - {name: Diverticulitis, synonyms: [acute diverticulitis]}
  - {name: Renal infarction, synonyms: [kidney infarct]}
  - {name: Ruptured ovarian cyst, synonyms: [ovarian cyst rupture]}
tests:
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "Blood 3+, pH 5.5, specific gravity 1.028. No nitrite or leukocyte esterase. Calcium oxalate crystals are present."}
  - {id: hcg, name: Pregnancy test, also_called: [hCG], result: "Negative."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, calcium, kidney function], result: "Creatinine 1.0, BUN 21 and calcium 9.4 mg/dL. Potassium 4.1 mmol/L."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 10.3 × 10⁹/L, hemoglobin 14.0 g/dL."}
  - {id: ct, name: CT of the abdomen and pelvis without contrast, also_called: [CT KUB, noncontrast CT, CT abdomen], result: "A 4 mm calculus at the left ureterovesical junction, with mild hydronephrosis. Normal ovaries and aorta."}
  - {id: ultrasound, name: Renal ultrasound, also_called: [kidney ultrasound], result: "Mild left hydronephrosis and a weak left ureteral jet."}
