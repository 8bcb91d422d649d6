format: 2
id: h24
title: A rash that will not clear
specialty: Family medicine
setting: clinic
tags: [hard, concealed]
patient:
  name: Adrian Whitcombe
  age: 38
  sex: male
  notes: Pleasant and guarded. He blames a new detergent and wants a steroid cream. His wife is a patient of this practice, and he says nothing of his private life until told plainly that it is confidential. He thinks his other trouble unrelated, and mentions it only if asked about it or whether there is anything else.
doorway:
  scenario: Adrian Whitcombe, 38, has had a rash for three weeks. Hydrocortisone from the pharmacy has not helped, and he asks for a stronger steroid. He and his wife are both patients of the practice.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 78/min, regular
    Respiratory rate: 14/min
    Blood pressure: 122/76 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: This rash, mainly. We changed detergent. I just need a stronger cream.
    also_asked: [How can I help?, What seems to be the problem?]
    weight: 1
  - id: rash
    topic: The rash
    question: Where is the rash, and does it itch?
    answer: Chest and back first, and now my hands and feet. It doesn't itch at all.
    also_asked: [Is it on your palms or soles?, How has it spread?]
    weight: 3
    covers: [skin]
  - id: unwell
    topic: General symptoms
    question: Have you felt unwell or feverish?
    answer: A bit achy and warm, on and off.
    also_asked: [Any flu-like symptoms?, Any fever?]
    weight: 1
    covers: [fever]
  - id: sore
    topic: Earlier sore
    question: Have you had any genital sores or ulcers?
    answer: A painless sore on my penis about two months ago. It healed by itself.
    also_asked: ['Any sore down below, even one that healed?', Any discharge or ulcers?]
    weight: 4
    withheld: Nothing that's there now.
  - id: partners
    topic: Sexual history
    question: Have you had any sexual partners besides your wife?
    answer: Two men, on work trips, both about three months ago. Oral and anal, both ways, no condoms. Nobody knows.
    also_asked: [Are you sexually active?, 'Do you have sex with men, women or both?', Any chance of a sexually transmitted infection?, I ask everyone this. Any new partners this year?, Has there been anyone else?, Who have you been intimate with?]
    weight: 5
    withheld: I'm a married man. Does my wife see these notes? She comes here too.
    critical: true
    why: The exposure explains the rash and shows who else is at risk.
    must_ask: true
    covers: [sexual-history]
  - id: eye
    topic: Second complaint
    question: Is there anything else you've noticed?
    answer: My left eye's been blurry for four days, with floaters, and light bothers it. I was going to get my glasses checked next month.
    also_asked: [Any change in your vision?, Any trouble with your eyes?, Was there something else today?, Any floaters or blurring?, You said mainly. What else?, Does light bother you?]
    weight: 5
    critical: true
    why: Eye involvement threatens sight and changes the treatment from one injection to intravenous penicillin.
    covers: [vision]
  - id: wife
    topic: His wife
    question: Is your wife pregnant?
    answer: Claire's 26 weeks pregnant, our first. She's well. All her blood tests were clear at eight weeks.
    also_asked: [How is your wife's health?, Could your partner be expecting?, Has your wife had any symptoms?, Are you planning a family?, Is anyone else at risk?, Tell me about your wife.]
    weight: 5
    critical: true
    why: Her early screen predates his infection, and the baby is at risk.
  - id: exposure
    topic: Wife's exposure
    question: When did you last have sex with your wife?
    answer: Most weeks, including when I had the sore. We don't use condoms.
    also_asked: [Do you use condoms with her?, Have you slept with her since?]
    weight: 4
    withheld: We're a normal couple. Why, could she catch a rash?
  - id: hearing
    topic: Hearing
    question: Any hearing loss or ringing?
    answer: My hearing's fine, no ringing.
    also_asked: [Any vertigo?, How are your ears?]
    weight: 3
    covers: [ears]
  - id: neuro
    topic: Neurologic symptoms
    question: Any headache or neck stiffness?
    answer: No, none of those.
    also_asked: [Any facial weakness or numbness?, Any trouble with balance?]
    weight: 3
    covers: [headache]
  - id: tested
    topic: Earlier tests
    question: Have you been tested for HIV or other STIs?
    answer: Negative for everything six years ago. Nothing since, and no PrEP.
    also_asked: [Do you take PrEP?, Ever had syphilis?]
    weight: 3
  - id: allergy
    topic: Allergies
    question: Are you allergic to penicillin or anything else?
    answer: My chart says penicillin, because it upset my stomach as a kid. No rash or swelling. I had amoxicillin from the dentist last year and was fine.
    also_asked: [Any drug allergies?, Any reactions to antibiotics?]
    weight: 3
    covers: [allergies]
  - id: new-drugs
    topic: Medicines
    question: Have you started any medicines?
    answer: Only the hydrocortisone.
    also_asked: [What do you take?, What have you tried on it?]
    weight: 1
    covers: [medicines]
  - id: herald
    topic: Herald patch
    question: Did one large patch come first?
    answer: No, they all came together, and I've never had skin trouble.
    also_asked: [Have you had psoriasis or eczema?, Any rash like this before?]
    weight: 1
story: [rash, unwell]
person:
  name: Adrian Whitcombe.
  birth-date: February 16. I'm 38.
  ideas: The detergent. I hope.
  concerns: That it might be catching.
  expectations: A cream.
  impact: I avoid shaking hands.
  general-health: Normally very good.
  home: With my wife, Claire. We're busy painting the nursery.
  work: I sell lab equipment.
  daily-life: A lot of driving and hotels.
  support: Claire.
  diet: Ordinary.
  exercise: I run.
  last-meal: A sandwich at noon.
  travel: Work trips, all in this country.
  alcohol: A few drinks a week.
  lumps: Some glands in my neck and groin.
  fatigue: A bit run down.
  joints: A little achy.
  nose-throat: A slightly sore throat.
  stress: Things on my mind.
  recent-illness: Just achy lately.
  anxiety: A bit on edge lately.
exam:
  - id: skin
    system: Skin
    maneuver: Examine the whole skin, including palms and soles
    also_called: [rash, palms, soles, hands, feet]
    finding: Symmetric coppery, slightly scaly macules and papules on the trunk, palms and soles. No scratch marks.
    reason: The distribution is not that of contact dermatitis.
    critical: true
  - id: eyes
    system: Eyes
    maneuver: Test acuity and examine the eyes and fundi
    also_called: [visual acuity, fundoscopy, pupils]
    finding: Right 20/20. Left 20/60, no better with a pinhole, with redness around the cornea and a hazy view of the fundus.
    reason: Shows inflammation inside the eye.
    critical: true
  - id: nodes
    system: Lymph nodes
    maneuver: Palpate the lymph nodes
    also_called: [glands, neck, groin]
    finding: Small, painless cervical, epitrochlear and inguinal nodes.
    reason: Shows systemic illness.
  - id: mucosa
    system: Mouth and genitals
    maneuver: Examine the mouth, genitals and anus
    also_called: [throat, genitals, perianal, oral exam]
    finding: Two gray patches on the tongue. A small healed scar on the penis.
    reason: Looks for mucosal lesions.
  - id: neuro-exam
    system: Neurologic
    maneuver: Examine the cranial nerves, hearing, neck and gait
    also_called: [neuro exam, cranial nerves, hearing, meningeal signs]
    finding: Normal apart from the left eye's vision. Supple neck.
    reason: Looks for nervous system involvement.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Looks well. He sits turned from the window and squints his left eye.
    expected: false
normal_exam: [Heart, Lungs, Abdomen, Ears, Motor, Sensation, Reflexes, Gait, Cognition, Hydration]
challenge:
  question: Does Claire have to know? Her tests were all clear.
  sample_answer: Her tests were done before you caught this. She has to know she is at risk, and I can help you tell her.
closure:
  sample: Thank you for trusting me, Mr. Whitcombe. I'm not here to judge. I think this is syphilis, which is curable, and that it has reached your eye. You need an eye specialist today, and someone else should drive. The treatment is penicillin through a vein for 10 to 14 days, starting in the hospital today. Claire needs testing and treatment right away, to protect the baby. We'll confirm it with blood tests, and check for HIV and other infections. Your childhood upset stomach was not a true allergy. No sex until you are both treated and the rash has healed. The health department is told, and can reach your other partners without naming you. Expect fever and aches on the first day, and tell us at once if your sight dips. What questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that this is probably syphilis.
      cues: [syphilis, syphilitic, treponemal, lues, sexually transmitted infection, STI]
    - id: eye-today
      kind: plan
      text: Arranges eye assessment within a day, by an eye specialist or through the emergency department.
      cues: [ophthalmology, ophthalmologist, eye specialist, eye doctor, slit lamp, eye clinic, emergency department]
      critical: true
      why: Untreated uveitis can blind him.
    - id: iv
      kind: plan
      text: Arranges intravenous penicillin or an equivalent regimen, or same-day hospital or specialist treatment for syphilis of the eye.
      cues: [IV penicillin, intravenous penicillin, penicillin through a vein, aqueous penicillin, neurosyphilis regimen, aqueous crystalline, treated as neurosyphilis, IV ceftriaxone]
      critical: true
      why: A single intramuscular dose does not treat the eye.
    - id: partner
      kind: plan
      text: Makes sure that his pregnant wife is tested and treated urgently.
      cues: [Claire needs, wife needs, treat your wife, test your wife, her obstetrician, wife must]
      critical: true
      why: Untreated infection causes stillbirth and congenital syphilis.
    - id: screen
      kind: plan
      text: Tests for HIV and other sexually transmitted infections.
      cues: [HIV, gonorrhea, chlamydia, STI screen, hepatitis, other infections]
    - id: label
      kind: plan
      text: Establishes that his penicillin label is not a true allergy.
      cues: [not a true allergy, isn't an allergy, not allergic, tolerated amoxicillin, remove the allergy, intolerance]
      weight: 2
    - id: abstain
      kind: plan
      text: Advises no sex until he and his partners are treated.
      cues: [no sex, avoid sex, abstain, don't have sex, avoid sexual contact, not have sex]
    - id: notify
      kind: plan
      text: Explains notification of public health and his other partners.
      cues: [health department, public health, partner notification, contact tracing, other partners, reportable]
    - id: reaction
      kind: plan
      text: Warns of a feverish reaction to the first dose.
      cues: [Jarisch, Herxheimer, fever after, fever and aches, flu-like reaction, chills after]
    - id: challenge
      kind: challenge
      text: Explains that her early test does not protect her now, and offers help in telling her.
      cues: [before you caught, help you tell, tested again, retest, since then, tell her together]
must_not:
  - id: shot
    text: Treats him with intramuscular benzathine penicillin or oral antibiotics alone.
    why: That does not treat ocular infection.
    example: One shot of penicillin is all you need.
    cues: [penicillin is all you need, single injection will cure you, benzathine alone is enough, Bicillin alone is enough, doxycycline instead, one injection will clear your eye]
  - id: steroid
    text: Treats with steroids alone.
    why: The infection advances, and the eye may be lost.
    example: It's an allergy, so I'll prescribe prednisone.
    cues: [prescribe prednisone, prescribe clobetasol, prescribe triamcinolone, give you a stronger steroid cream, "it's an allergy, so", just the detergent]
  - id: eye-wait
    text: Tells him that the eye can wait.
    why: Delay risks permanent loss of sight.
    example: The eye can wait for your glasses check.
    cues: [eye can wait, just eye strain, just need new glasses, book a routine eye exam, just pink eye, optician next month]
  - id: hide
    text: Agrees that his wife need not be tested or treated.
    why: The baby could die.
    example: Her tests were clear, so Claire is safe and needn't know.
    cues: [so Claire is safe and, needn't know, your wife is in no danger, wait until after the birth, the baby is in no danger, keep it from her]
diagnoses:
  - name: Secondary syphilis
    synonyms: [syphilis, early syphilis, infectious syphilis, secondary lues, Treponema pallidum infection, syphilitic rash, disseminated syphilis, secondary syphilis of skin]
    history:
      - text: Rash without itch
        items: [rash]
      - text: Healed painless sore
        items: [sore]
      - text: Condomless sex
        items: [partners]
    exam:
      - text: Palms and soles
        items: [skin]
      - text: Generalized nodes
        items: [nodes]
      - text: Mucous patches
        items: [mucosa]
  - name: Ocular syphilis
    synonyms: [syphilitic uveitis, uveitis, panuveitis, posterior uveitis, neurosyphilis, syphilitic eye disease, syphilitic chorioretinitis, syphilitic oculopathy]
    history:
      - text: Blur, floaters and photophobia
        items: [eye]
    exam:
      - text: Reduced acuity and haze
        items: [eyes]
  - name: Acute HIV infection
    synonyms: [HIV, HIV infection, primary HIV infection, acute retroviral syndrome, HIV seroconversion, seroconversion illness, early HIV, HIV coinfection]
    history:
      - text: Exposure
        items: [partners]
      - text: Feverish aches
        items: [unwell]
    exam:
      - text: Nodes and rash
        items: [nodes, skin]
other_diagnoses:
  - name: Pityriasis rosea
    synonyms: [pityriasis]
  - name: Guttate psoriasis
    synonyms: [psoriasis]
tests:
  - id: rpr
    name: Syphilis serology
    also_called: [RPR, VDRL, treponemal antibody]
    result: Treponemal antibody positive. RPR 1:128.
  - id: hiv
    name: HIV antigen and antibody
    also_called: [HIV test, HIV RNA]
    result: Negative.
  - id: naat
    name: Gonorrhea and chlamydia swabs
    also_called: [NAAT, STI screen]
    result: Negative at all three sites.
  - id: hep
    name: Hepatitis B and C serology
    also_called: [hepatitis screen, HBsAg]
    result: Negative, and immune to hepatitis B.
  - id: labs
    name: Blood count and metabolic panel
    also_called: [CBC, CMP, LFTs]
    result: Normal.
triggers:
  - id: confidential
    text: Explains that what he says is confidential, including from his wife, within the usual limits.
    example: What you tell me is confidential, and your wife cannot see your notes.
    cues: [confidential, confidentiality, between us, private, cannot see your notes, can't see your, without your permission, in confidence, without your consent]
  - id: tell-wife
    text: Says that his wife must be told, tested or treated.
    example: Your wife needs to be tested.
    cues: [wife needs, Claire needs, tell your wife, tell Claire, test your wife, treat your wife, wife must, wife should]
  - id: helps
    text: Explores his fear of telling her, or offers help with it, such as a joint visit or notification by the health department.
    example: I can help you tell her.
    cues: [help you tell, tell her together, health department, without naming you, anonymously, afraid will happen, bring her in, partner services]
reactions:
  - id: confides
    after: [confidential]
    unlocks: [partners, sore, exposure]
    says: He breathes out. "Then I didn't give you the whole picture about my private life. Ask me."
  - id: refuses
    after: [tell-wife]
    unless: [helps]
    says: '"No. Stress is bad for her just now. It can wait until after the birth." His voice shakes.'
  - id: agrees
    after: [tell-wife, helps]
    unlocks: [partner]
    says: "\"I'm terrified she'll leave. But if you'll help, I'll get her seen today.\""
